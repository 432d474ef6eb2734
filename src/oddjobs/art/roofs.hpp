#pragma once

#include "oddjobs/art/walls.hpp"

namespace oddjobs::art {

/// A roof over walls that stand about the origin.
struct Roof {
    vec2 size{7, 6};            ///< Of the walls. The roof overhangs them.
    float eaves = floor_height; ///< The height of the walls.
    float rise = 2;
    float overhang = 0.4f;
    bool skylights = false; ///< One in each slope of a gabled roof.
};

/// Its ridge runs along x.
void add_gabled_roof(MeshBuilder& mesh, const Roof& roof, const Paintwork& paint);

/// Its ridge runs along z, so that the street sees a gable with a round window.
void add_front_gable(MeshBuilder& mesh, const Roof& roof, const Paintwork& paint);

/// Slopes on all four sides, up to a flat top of this size.
void add_hipped_roof(MeshBuilder& mesh, const Roof& roof, vec2 top, Colour colour);

/// Felt inside a parapet.
void add_flat_roof(MeshBuilder& mesh, const Roof& roof);

/// A water tower, fans and skylights for a flat roof.
void add_roof_clutter(MeshBuilder& mesh, const Roof& roof, Random& random);

void add_chimney(MeshBuilder& mesh, vec3 foot, float height);

/// `foot` is the middle of the bottom of its front.
void add_dormer(MeshBuilder& mesh, vec3 foot, const Paintwork& paint);

} // namespace oddjobs::art
