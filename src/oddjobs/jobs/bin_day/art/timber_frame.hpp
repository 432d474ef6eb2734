#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// How far the middle of a side of a ten-sided wall is from its axis, as a share of its radius.
constexpr float decagon_apothem = 0.951f;

/// How one building of the village is finished.
struct Daub {
    Colour plaster;
    Colour thatch;
    Colour tiles;
    Colour paint; ///< Of its door and shutters.
};

Daub pick_daub(Random& random);

/// Four walls about the origin.
struct Storey {
    vec2 size{6, 5};
    float floor = 0; ///< The height at which it starts.
    float height = 2.6f;
};

/// Plaster between posts and braces, with shuttered windows, and a door if it is on the ground.
void add_framed_storey(MeshBuilder& mesh, const Storey& storey, const Daub& daub);

void add_stone_storey(MeshBuilder& mesh, const Storey& storey);

/// A deep hipped thatch on top of the storey, whose ridge runs along x.
void add_thatch(MeshBuilder& mesh, const Storey& storey, float rise, Colour colour);

/// A tiled roof on top of the storey, whose framed gables face +z and -z.
void add_framed_gable(MeshBuilder& mesh, const Storey& storey, float rise, const Daub& daub);

/// Courses of thatch or tiles round a cone, whose `size` is its radius and its rise.
void add_cone_roof(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour);

/// A round-headed door or window in a wall that faces +z.
void add_archway(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour, Colour frame);

void add_stone_chimney(MeshBuilder& mesh, vec3 foot, float height);

/// A pole with a long flag.
void add_pennant(MeshBuilder& mesh, vec3 foot, float height, Colour colour);

} // namespace oddjobs::art
