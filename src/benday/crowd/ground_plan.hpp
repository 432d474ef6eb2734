#pragma once

#include "benday/geometry/footprint.hpp"

#include <vector>

namespace benday {

/// Flat ground to walk on, and what it costs.
struct GroundPlan {
    /// A later patch covers an earlier one.
    struct Patch {
        vec2 low{};
        vec2 high{};
        int surface = 0; ///< An index into `costs`.
    };

    std::vector<float> costs; ///< Of a metre on each surface; 1 or more. At most 62 of them.
    std::vector<Patch> patches;
    std::vector<Footprint> obstacles;
};

} // namespace benday
