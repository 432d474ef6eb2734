#pragma once

#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

namespace oddjobs::wobble_league {

/// The terrain reaches well past the park's edge, so that no camera sees where it ends.
constexpr vec2 terrain_low{-96, -80};
constexpr vec2 terrain_high{104, 40};

/// The stream and the lake lie at one level.
constexpr Pool park_water{terrain_low, terrain_high, -0.45f};

constexpr vec2 lake_centre{59, -3};
constexpr float lake_radius = 11.5f;

/// The footbridge runs along x. Its deck is an arch.
namespace bridge {
constexpr vec2 middle{20, 1};
constexpr vec2 half_size{5, 1.9f};

/// At a distance along x from its middle.
float deck_height(float along);
} // namespace bridge

/// A loop round all that can be walked on, which is to its right.
const benday::Path& park_edge();

/// From the waterfall to the south.
const benday::Path& stream_course();

/// Metres from the park's edge. It is negative outside.
float depth_in_park(vec2 place);

/// The direction in which `depth_in_park` grows fastest.
vec2 inward_at(vec2 place);

/// Of the triangles that `terrain_mesh` makes with a `step` of 1.
float ground_height(vec2 place);

inline vec3 on_terrain(vec2 place) {
    return raised(place, ground_height(place));
}

/// Where the feet of one who walks or paddles are: on the ground, the bridge or the water.
vec3 on_surface(vec2 place);

/// Cells `step` metres wide between two corners in whole metres, with smooth normals and no
/// colours.
benday::Mesh terrain_mesh(vec2 low, vec2 high, int step = 1);

} // namespace oddjobs::wobble_league
