#pragma once

#include "benday/geometry/vectors.hpp"

#include <vector>

namespace benday {

/// A straight wall between two points of a grid.
struct Wall {
    ivec2 from{};
    ivec2 to{};

    bool operator==(const Wall&) const = default;
};

/// Joins collinear walls that touch or overlap, at any slope, so that nothing that slides along
/// them catches on a seam. The result does not depend on the walls' order or direction.
std::vector<Wall> merge_walls(std::vector<Wall> walls);

} // namespace benday
