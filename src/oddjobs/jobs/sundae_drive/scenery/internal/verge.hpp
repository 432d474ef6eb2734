#pragma once

#include "oddjobs/jobs/sundae_drive/city/block.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

/// One side of one arm of a block's streets.
struct Verge {
    const benday::Streets& streets;
    const benday::Arm& arm;
    float side = 1; ///< As in `benday::Spot`.

    /// So many metres from the hub, and from the middle line.
    vec2 at(float along, float offset) const {
        const benday::Pose middle = arm.line.at(along);
        return middle.position + benday::right_of(middle.forward) * (side * offset);
    }

    /// Whether another street leaves the hub on this side.
    bool has_corner() const {
        const benday::Heading other = turned(arm.side, side > 0 ? 1 : -1);
        return streets.is_junction() &&
               std::ranges::count(streets.arms(), other, &benday::Arm::side) > 0;
    }

    /// Where its straight pavement begins.
    float start() const {
        return has_corner() ? street_edge : 0;
    }
};

} // namespace oddjobs::sundae_drive
