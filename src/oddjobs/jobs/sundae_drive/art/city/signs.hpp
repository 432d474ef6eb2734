#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// A flat picture that faces +z and fills the square from -0.5 to 0.5.
using Pictogram = void (*)(MeshBuilder& mesh, Colour colour);

void add_cone_pictogram(MeshBuilder& mesh, Colour colour);

/// What a shop sells.
Pictogram pick_pictogram(Random& random);

struct Signboard {
    vec3 centre{};
    vec2 size{1};
    Colour colour;
    Pictogram pictogram = add_cone_pictogram;
};

/// A lit board that faces +z, with its pictogram repeated along its longer side.
void add_signboard(Sketch& sketch, const Signboard& sign);

/// Two boards back to back, on a case that stands out from a wall that faces +z.
void add_hanging_sign(Sketch& sketch, const Signboard& sign);

} // namespace oddjobs::art::city
