#pragma once

#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

namespace oddjobs::wobble_league {

/// The terrain reaches well past the hedges, so that no camera sees its edge.
constexpr vec2 terrain_low{-80, -68};
constexpr vec2 terrain_high{80, 32};
constexpr float terrain_cell = 2;

constexpr Pool lake_water{{25, -12}, {47, 10}, -0.45f};

/// Of the triangles that `terrain_mesh` makes.
float ground_height(vec2 place);

inline vec3 on_terrain(vec2 place) {
    return raised(place, ground_height(place));
}

/// The cells between two corners of the grid, with smooth normals and no colours.
benday::Mesh terrain_mesh(vec2 low, vec2 high);

} // namespace oddjobs::wobble_league
