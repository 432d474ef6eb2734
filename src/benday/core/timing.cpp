#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"

#include <algorithm>
#include <cmath>

namespace benday {

int FixedClock::advance(double seconds) {
    BENDAY_ASSERT(!std::isnan(seconds));
    constexpr double longest_stall = 0.25;
    spare_ticks_ += std::clamp(seconds, 0.0, longest_stall) * ticks_per_second;
    const int due = static_cast<int>(spare_ticks_);
    spare_ticks_ -= due;
    return due;
}

float FixedClock::blend() const {
    return static_cast<float>(spare_ticks_);
}

float ease_in_out(float progress) {
    const float t = std::clamp(progress, 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

float overshoot(float progress) {
    constexpr float pull = 1.7f;
    const float left = 1 - std::clamp(progress, 0.0f, 1.0f);
    return 1 + left * left * (pull - (pull + 1) * left);
}

float hop(float progress) {
    const float t = std::clamp(progress, 0.0f, 1.0f);
    return 4 * t * (1 - t);
}

float closing_share(float seconds, float half_life) {
    BENDAY_ASSERT(half_life >= 0);
    return 1 - std::exp2(-seconds / half_life);
}

void ease_for_a_tick(float& value, float wanted, float half_life) {
    value += (wanted - value) * closing_share(seconds_per_tick, half_life);
}

} // namespace benday
