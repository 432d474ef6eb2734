#include "benday/core/clock.hpp"

#include <algorithm>

namespace benday {

int FixedClock::advance(double seconds) {
    constexpr double longest_stall = 0.25;
    spare_ticks_ += std::clamp(seconds, 0.0, longest_stall) * ticks_per_second;
    const int due = static_cast<int>(spare_ticks_);
    spare_ticks_ -= due;
    return due;
}

float FixedClock::blend() const {
    return static_cast<float>(spare_ticks_);
}

} // namespace benday
