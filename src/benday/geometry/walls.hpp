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

/// Joins walls that touch or overlap along one line, across, down or aslant, so that nothing that
/// slides along them meets a seam. The result is the same whatever their order and direction.
std::vector<Wall> merge_walls(std::vector<Wall> walls);

} // namespace benday
