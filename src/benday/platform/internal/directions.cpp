#include "benday/platform/internal/directions.hpp"

#include <algorithm>

namespace benday {
namespace {

float push_toward(Key direction, vec2 stick) {
    const float along = direction == Key::left || direction == Key::right ? stick.x : stick.y;
    return direction == Key::left || direction == Key::up ? -along : along;
}

} // namespace

bool is_pushed(float amount, bool was_pushed) {
    constexpr float press_at = 0.6f;
    constexpr float release_at = 0.4f;
    return was_pushed ? amount > release_at : amount >= press_at;
}

std::optional<Key> lean_of(vec2 stick, std::optional<Key> before) {
    if (before && is_pushed(push_toward(*before, stick), true)) {
        return before;
    }
    const Key larger = std::ranges::max({Key::up, Key::down, Key::left, Key::right}, {},
                                        [&](Key each) { return push_toward(each, stick); });
    return is_pushed(push_toward(larger, stick), false) ? std::optional(larger) : std::nullopt;
}

void AutoRepeat::hold(Key direction) {
    constexpr double first_wait = 0.4;
    held_ = direction;
    seconds_left_ = first_wait;
}

void AutoRepeat::release(Key direction) {
    if (held_ == direction) {
        held_.reset();
    }
}

std::optional<Key> AutoRepeat::advance(double seconds) {
    constexpr double interval = 0.12;
    // A frame that stalls must not turn a tap into two.
    seconds_left_ -= std::min(seconds, interval);
    if (!held_ || seconds_left_ > 0) {
        return std::nullopt;
    }
    seconds_left_ = interval;
    return held_;
}

} // namespace benday
