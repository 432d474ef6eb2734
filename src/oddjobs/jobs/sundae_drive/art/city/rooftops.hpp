#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/fronts.hpp"

namespace oddjobs::art::city {

/// A roof that slopes on all four sides of walls that stand about the origin.
struct Tier {
    vec2 walls{7, 6};
    float eaves = storey; ///< The height of its lower edge.
    float rise = 1;
    vec2 top{}; ///< The size of what stands on it.
    float overhang = 0.9f;
    float sag = 0; ///< From 0, straight, to 1: how far it curves and its corners turn up.
    Colour colour;
};

void add_tier(MeshBuilder& mesh, const Tier& tier);

/// The topmost roof of a style, over walls of that size whose top is at y = 0.
void add_rooftop(Sketch& sketch, vec2 walls, const Coat& paint, RoofForm form, Random& random);

/// A lit band round walls of that size.
void add_light_band(Sketch& sketch, vec2 walls, float height, Colour colour);

} // namespace oddjobs::art::city
