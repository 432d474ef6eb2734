#include "oddjobs/screens/message_box.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/cards.hpp"

#include <algorithm>

namespace oddjobs {

void MessageBox::tell(Message message, const benday::Locale& locale) {
    if (message.answers.empty()) {
        message.answers.push_back({locale.text("BOOK_OK")});
    }
    if (messages_.empty()) {
        seconds_shown_ = 0;
        menu_.reset();
    }
    messages_.push_back(std::move(message));
}

bool MessageBox::is_open() const {
    return !messages_.empty();
}

void MessageBox::age(double seconds) {
    seconds_shown_ += seconds;
    if (is_open() && messages_.front().seconds && seconds_shown_ >= messages_.front().seconds) {
        answer(messages_.front().answers.size() - 1);
    }
}

Menu& MessageBox::menu() {
    return menu_;
}

const Menu& MessageBox::menu() const {
    return menu_;
}

void MessageBox::draw(const benday::Frame& frame) {
    if (!is_open()) {
        return;
    }
    const Message& message = messages_.front();
    NoticeCard card{.notice = {.title = message.title, .subtitle = message.text}, .menu = &menu_};
    for (std::size_t index = 0; index < message.answers.size(); ++index) {
        const auto press = [this, index] {
            answer(index);
        };
        card.entries.push_back({message.answers[index].text,
                                {.id = "answer " + std::to_string(index), .press = press}});
    }
    const CardEntry& first = message.is_risky ? card.entries.back() : card.entries.front();
    menu_.begin(first.control.id, card.entries.back().control.press);

    const float shown = slide_in(frame, static_cast<float>(seconds_shown_));
    frame.canvas.fill({.size = frame.canvas.size()},
                      with_opacity(palette::ink, 0.45f * std::min(shown, 1.0f)));
    draw_notice(frame, card, shown);
}

void MessageBox::answer(std::size_t index) {
    const std::function<void()> then = messages_.front().answers[index].then;
    messages_.pop_front();
    menu_.focus("");
    seconds_shown_ = 0;
    if (then) {
        then();
    }
}

} // namespace oddjobs
