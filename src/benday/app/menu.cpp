#include "benday/app/menu.hpp"

#include "benday/ui/focus.hpp"

#include <algorithm>
#include <utility>

namespace benday {
namespace {

vec2 direction_of(Key key) {
    switch (key) {
    case Key::up:
        return {0, -1};
    case Key::down:
        return {0, 1};
    case Key::left:
        return {-1, 0};
    default:
        return {1, 0};
    }
}

/// A stepper's value stands in its right half, between two arrows.
int step_for_click(const Rect& stepper, vec2 at) {
    constexpr float middle_of_value = 0.74f;
    return at.x < stepper.corner.x + stepper.size.x * middle_of_value ? -1 : 1;
}

} // namespace

void Menu::begin(std::string first, std::function<void()> back) {
    controls_.clear();
    areas_.clear();
    pixels_.clear();
    first_ = std::move(first);
    back_ = std::move(back);
    is_listed_ = true;
    if (focus_.empty()) {
        focus_ = first_;
    }
}

bool Menu::add(const Canvas& canvas, const Rect& area, Control control) {
    controls_.push_back(std::move(control));
    areas_.push_back(area);
    pixels_.push_back(canvas.pixels_of(area));
    return controls_.back().id == focus_;
}

void Menu::hear(const Signals& signals) {
    if (signals.pointed) {
        heard_.push_back({.press = {mouse}, .at = signals.pointed, .only_points = true});
    }
    if (signals.clicked) {
        heard_.push_back({.press = {mouse}, .at = signals.clicked});
    }
}

void Menu::hear(const Press& press) {
    // The mouse works a menu by where it clicks, whatever its buttons do in play.
    if (press.device != mouse) {
        heard_.push_back({.press = press});
    }
}

void Menu::act(Soundscape& sounds) {
    if (is_listed_ && !index_of(focus_)) {
        focus_ = first_;
    }
    while (is_listed_ && !heard_.empty()) {
        const Heard heard = heard_.front();
        heard_.pop_front();
        last_device_ = heard.press.device;
        act_on(heard, sounds);
    }
}

void Menu::reset() {
    heard_.clear();
    focus("");
}

void Menu::focus(std::string id) {
    focus_ = std::move(id);
    is_listed_ = false;
}

const std::string& Menu::focus() const {
    return focus_;
}

bool Menu::has_heard() const {
    return std::ranges::any_of(heard_, [](const Heard& heard) { return !heard.only_points; });
}

std::optional<Rect> Menu::focus_area() const {
    const std::optional<int> index = index_of(focus_);
    return index ? std::optional(areas_[*index]) : std::nullopt;
}

std::optional<Rect> Menu::pixels_of(std::string_view id) const {
    const std::optional<int> index = index_of(id);
    return index ? std::optional(pixels_[*index]) : std::nullopt;
}

DeviceId Menu::last_device() const {
    return last_device_;
}

std::optional<int> Menu::index_of(std::string_view id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    if (found == controls_.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - controls_.begin());
}

void Menu::act_on(const Heard& heard, Soundscape& sounds) {
    if (heard.at) {
        const std::optional<int> target = target_at(pixels_, *heard.at);
        if (target && std::exchange(focus_, controls_[*target].id) != controls_[*target].id) {
            sounds.cues.push_back({"menu_move"});
        }
        if (target && !heard.only_points) {
            use(controls_[*target], step_for_click(pixels_[*target], *heard.at), sounds);
        }
        return;
    }
    const Key key = heard.press.key;
    const std::optional<int> focused = index_of(focus_);
    if ((key == Key::pause || key == Key::dash) && back_) {
        is_listed_ = false;
        sounds.cues.push_back({"menu_back"});
        std::exchange(back_, {})();
    } else if (focused && key == Key::use) {
        use(controls_[*focused], 1, sounds);
    } else if (focused && controls_[*focused].step && (key == Key::left || key == Key::right)) {
        use(controls_[*focused], key == Key::left ? -1 : 1, sounds);
    } else if (focused && heard.press.is_direction()) {
        move_focus(*focused, key, sounds);
    }
}

void Menu::move_focus(int from, Key key, Soundscape& sounds) {
    const vec2 direction = direction_of(key);
    std::optional<int> next = next_target(pixels_, from, direction);
    if (!next && direction.x == 0) {
        // Past the top or the bottom, it comes round from the other end.
        constexpr float far = 100'000;
        std::vector<Rect> from_beyond = pixels_;
        from_beyond[from].corner -= direction * far;
        for (std::size_t index = 0; index < controls_.size(); ++index) {
            if (controls_[index].is_aside) {
                from_beyond[index] = from_beyond[from];
            }
        }
        next = next_target(from_beyond, from, direction);
    }
    if (next) {
        focus_ = controls_[*next].id;
        sounds.cues.push_back({"menu_move"});
    }
}

void Menu::use(const Control& control, int step, Soundscape& sounds) {
    is_listed_ = false;
    sounds.cues.push_back({control.step || control.press ? "menu_choose" : "menu_refuse"});
    if (control.step) {
        control.step(step);
    } else if (control.press) {
        control.press();
    }
}

} // namespace benday
