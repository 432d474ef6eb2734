#pragma once

#include "benday/geometry/footprint.hpp"

#include <vector>

namespace benday {

/// Flat walkable ground with its costs, from which a navmesh is built.
struct GroundPlan {
    /// A rectangle of one surface. A later patch covers an earlier one.
    struct Patch {
        vec2 low{};
        vec2 high{};
        int surface = 0; ///< An index into `costs`.
    };

    std::vector<float> costs; ///< The cost of a metre on each of up to 62 surfaces: 1 or more.
    std::vector<Patch> patches;
    std::vector<Footprint> obstacles;
};

} // namespace benday
