#pragma once

#include "oddjobs/art/modelling.hpp"

/// Small things that many of Bin Day's models are made of.
namespace oddjobs::art {

/// A tied bag, twice as high as `radius`.
void add_bag(MeshBuilder& mesh, vec3 at, float radius, Colour colour);

// These are a metre high before they are placed.
void add_carton(MeshBuilder& mesh, const Placement& placement, Colour colour);
void add_wine_bottle(MeshBuilder& mesh, const Placement& placement, Colour colour);
/// A folded newspaper that lies flat, a metre long.
void add_front_page(MeshBuilder& mesh, const Placement& placement);

void add_cabbage(MeshBuilder& mesh, vec3 at, float radius);
/// It stands on its head, with its tail in the air.
void add_fish_bone(MeshBuilder& mesh, const Placement& placement);

/// An eyeball with a radius of 1 m, which looks along +z.
void add_eyeball(MeshBuilder& mesh, const Placement& placement);

/// A raccoon's ringed tail through these points. `girth` is its radius where it is thickest.
void add_ringed_tail(MeshBuilder& mesh, std::span<const vec3> spine, float girth);

/// A plain star that faces +z.
void add_star_badge(MeshBuilder& mesh, vec3 centre, float radius, Colour colour);

/// A plain band that faces +z, with `count` slanting stripes of `stripe` on `ground`.
struct WarningBand {
    vec3 centre{};
    vec2 size{1};
    int count = 4;
    Colour ground = palette::yellow;
    Colour stripe = palette::ink;
};

void add_warning_band(MeshBuilder& mesh, const WarningBand& band);

} // namespace oddjobs::art
