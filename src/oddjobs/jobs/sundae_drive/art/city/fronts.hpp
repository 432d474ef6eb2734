#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

constexpr float storey = 3;

/// How one building is painted.
struct Coat {
    Colour wall;
    Colour roof;
    Colour accent;
    Colour trim;
};

Coat pick_coat(const Style& style, Random& random);

// These lie on a wall that faces +z, and stand at most 1.15 m out from it.

struct Casement {
    vec3 centre{};
    vec2 size{1.2f, 1.45f};
    bool is_lit = false;
    bool is_dressed = false; ///< With a sill, and whatever else its style adds.
};

void add_casement(Sketch& sketch, const Casement& window, const Coat& paint, RoofForm form);

/// With a fanlight, a step and a canopy.
void add_front_door(Sketch& sketch, float x, const Coat& paint);

/// A lit window full of wares, a glazed door, an awning and a sign.
void add_shop_window(Sketch& sketch, float width, const Coat& paint, Random& random);

} // namespace oddjobs::art::city
