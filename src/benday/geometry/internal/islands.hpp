#pragma once

#include "benday/geometry/mesh.hpp"

#include <array>

namespace benday {

using Corners = std::array<vec3, 3>;
using FlatCorners = std::array<vec2, 3>;

Corners corners_of(const Mesh& mesh, int triangle);

/// Joined triangles that face much the same way, pressed flat with none over another.
struct Island {
    std::vector<int> triangles;
    std::vector<FlatCorners> flat; ///< In metres, from (0, 0) to `size`.
    vec2 size{};                   ///< Never taller than wide.
};

/// Each triangle is in exactly one.
std::vector<Island> cut_into_islands(const Mesh& mesh, float least_cosine);

} // namespace benday
