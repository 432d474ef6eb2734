#pragma once

#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

/// Parts that several of the park's models have.
namespace oddjobs::wobble_league {

/// An opening with a round top, in a wall that faces +z. `at` is the middle of its sill.
void add_archway(MeshBuilder& mesh, vec3 at, vec2 size, Colour colour);

/// A sagging string of pennants, which face +z.
void add_bunting(MeshBuilder& mesh, vec3 from, vec3 to);

/// A flat star that faces +z.
void add_flat_star(MeshBuilder& mesh, vec3 centre, float radius, Colour colour);

/// A cartoon eye that looks along +z.
void add_googly_eye(MeshBuilder& mesh, vec3 centre, float radius);

/// A flat ring on the ground, with an ink line round it.
void add_floor_ring(MeshBuilder& mesh, vec3 centre, float radius, Colour colour);

} // namespace oddjobs::wobble_league
