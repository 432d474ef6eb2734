#include "benday/app/screen.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>

namespace benday {

void Screen::close() {
    is_closing_ = true;
}

ScreenStack& Screen::screens() const {
    BENDAY_ASSERT(stack_ != nullptr);
    return *stack_;
}

bool Screen::is_on_top() const {
    return screens().top() == this;
}

ScreenStack::~ScreenStack() {
    clear();
}

Screen* ScreenStack::top() const {
    return find<Screen>();
}

void ScreenStack::close_above(const Screen& screen) {
    BENDAY_ASSERT(screen.stack_ == this);
    for (auto above = screens_.rbegin(); above->get() != &screen; ++above) {
        (*above)->close();
    }
}

void ScreenStack::clear() {
    while (!screens_.empty()) {
        screens_.pop_back();
    }
}

void ScreenStack::pass_on(std::span<const Press> presses) {
    passed_on_.insert(passed_on_.end(), presses.begin(), presses.end());
}

void ScreenStack::update(Signals signals, double seconds) {
    signals.presses.insert(signals.presses.begin(), passed_on_.begin(), passed_on_.end());
    passed_on_.clear();
    const std::vector<Screen*> shown = showing();
    for (Screen* screen : shown) {
        if (screen == shown.back()) {
            screen->update(signals, seconds);
        } else {
            screen->idle(seconds);
        }
    }
    remove_closed();
}

/// From the top down, since a screen may use one below it. What `closed` does may close more.
void ScreenStack::remove_closed() {
    for (std::size_t above = screens_.size(); above > 0; --above) {
        if (screens_[above - 1]->is_closing_) {
            const auto place = screens_.begin() + static_cast<std::ptrdiff_t>(above - 1);
            const std::unique_ptr<Screen> removed = std::move(*place);
            screens_.erase(place);
            removed->closed();
            above = screens_.size() + 1;
        }
    }
}

void ScreenStack::draw(const Frame& frame) {
    for (Screen* screen : showing()) {
        screen->draw(frame);
    }
}

void ScreenStack::add(std::unique_ptr<Screen> screen) {
    screen->stack_ = this;
    screens_.push_back(std::move(screen));
}

/// From the bottom up.
std::vector<Screen*> ScreenStack::showing() const {
    std::vector<Screen*> shown;
    for (Screen* screen : all<Screen>()) {
        shown.insert(shown.begin(), screen);
        if (!screen->is_overlay()) {
            break;
        }
    }
    return shown;
}

} // namespace benday
