#pragma once

#include "benday/core/easing.hpp"

namespace benday {

/// Makes a number on the HUD swell for a moment when it changes.
struct Pulse {
    int value = 0;
    int ticks_since = 1000;

    /// Call it once a tick, with the current value.
    void follow(int now) {
        ticks_since = now == value ? ticks_since + 1 : 0;
        value = now;
    }

    float scale() const {
        constexpr float ticks = 14;
        return 1 + 0.3f * hop(static_cast<float>(ticks_since) / ticks);
    }
};

} // namespace benday
