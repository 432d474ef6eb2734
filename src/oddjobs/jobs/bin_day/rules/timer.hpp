#pragma once

#include "benday/core/fields.hpp"

#include <glm/common.hpp>

namespace oddjobs::bin_day {

/// For a seat or an index that names nothing.
constexpr int none = -1;

/// A span of the world's clock.
struct Timer {
    int start = 0;
    int end = 0;

    bool is_running(int clock) const {
        return clock < end;
    }

    /// From 0 to 1. `clock` may lie between ticks.
    float progress(float clock) const {
        return end > start ? glm::clamp((clock - start) / (end - start), 0.0f, 1.0f) : 1;
    }

    BENDAY_FIELDS(start, end);
};

} // namespace oddjobs::bin_day
