#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// A tyre about the x axis, with its hub cap toward +x.
void add_wheel(MeshBuilder& mesh, vec3 axle, float radius, float width, int sides);

/// A box that narrows toward its roof, with glass in its sides.
struct Cabin {
    vec3 at{}; ///< The middle of its underside.
    vec3 size{1};
    float front_rake = 0; ///< How far the windscreen's top lies behind its foot.
    float back_rake = 0;
    int side_windows = 1;
    Colour colour;
};

void add_cabin(MeshBuilder& mesh, const Cabin& cabin);

/// A grille between two headlamps, on an upright face `width` wide. They come on only at night.
void add_radiator(MeshBuilder& mesh, vec3 centre, float width, bool are_lamps_on = false);

/// Two red lamps on an upright face that looks toward -z.
void add_tail_lamps(MeshBuilder& mesh, vec3 centre, float width);

} // namespace oddjobs::art
