#pragma once

#include "oddjobs/art/modelling.hpp"

#include <optional>

namespace oddjobs::art {

constexpr float floor_height = 3;

/// How one building is decorated.
struct Paintwork {
    Colour wall;
    Colour roof;
    Colour door; ///< Also its shutters and awnings.
    bool shutters = false;
    bool window_boxes = false;
};

Paintwork pick_paintwork(Random& random);

/// Four walls about the origin, with a plinth and windows all round.
struct Walls {
    vec2 size{7, 6};
    int floors = 1;
    std::optional<float> door_x; ///< A front door, which takes the place of the window there.
    bool shop_front = false;     ///< Glazes the ground floor's front, under an awning.
    bool party_walls = false;    ///< Leaves the sides blank, for a house in a row.
};

void add_walls(MeshBuilder& mesh, const Walls& walls, const Paintwork& paint);

// These lie on a wall that faces +z.

void add_window(MeshBuilder& mesh, vec3 centre, vec2 size);
void add_round_window(MeshBuilder& mesh, vec3 centre, float radius);
void add_roller_door(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour);
void add_balcony(MeshBuilder& mesh, vec3 foot, float width, Colour colour);

/// `top` is the middle of its edge against the wall.
void add_awning(MeshBuilder& mesh, vec3 top, float width, Colour colour);

} // namespace oddjobs::art
