#pragma once

#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

// Signs that are painted over the street for the players.

MeshRef make_ring(float radius, Colour colour);

/// A ring with a point on it, toward +z.
MeshRef make_facing_ring(Colour colour);

/// A V that points toward +z.
MeshRef make_chevron(Colour colour);

/// Lays a mark just above the kerbs, where it shows on road and pavement alike.
void add_ground_mark(Scene& scene, const MeshRef& mark, vec2 position, float yaw = 0,
                     float scale = 1);

} // namespace oddjobs::bin_day
