#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// Whether a model is for close up, or in few triangles for the distance.
enum class Seen { close, afar };

/// A smooth surface of revolution. Unlike a lathe it has no caps, so it spends no triangles on
/// what is hidden, and each facet can have a colour of its own.
struct Turning {
    std::vector<vec2> profile; ///< (radius, height) points from the bottom up. Radius 0 is a tip.

    /// Of each band between two rings. The last serves the rest, and a clear band is left out.
    std::vector<Colour> colours;
    int sides = 10; ///< Side 0 starts at +z and runs toward +x.

    /// From ten sides up, an inked turning casts its shadow with every other side only.
    Finish finish = Finish::plain;
    float glow = 0; ///< From 0 to 1: how far it keeps its own colours at night.

    /// If set, it moves each point.
    std::function<vec3(vec3 point, int ring, int side)> shape;

    /// If set, it changes each facet's colour.
    std::function<Colour(Colour colour, int band, int side)> paint;
};

void add_turning(MeshBuilder& mesh, const Turning& turning);

/// A `Turning::paint` that gives every other side a colour.
std::function<Colour(Colour, int, int)> upright_stripes(Colour stripe);

/// A smooth tube with open ends, whose `radii` are those at `from` and at `to`.
void add_taper(MeshBuilder& mesh, vec3 from, vec3 to, vec2 radii, Colour colour, int sides);

/// A copy of a mesh that keeps a share of its own colours at night, as if it stood in lamplight.
MeshRef lit_at_night(const MeshRef& mesh, float share);

/// A plain ball.
void add_bead(MeshBuilder& mesh, vec3 at, vec3 radii, Colour colour, int sides);

/// A flat convex polygon that shows from both sides.
void add_flap(MeshBuilder& mesh, std::vector<vec3> corners, Colour colour);

/// A crescent that faces +z, with its horns at x = ±`size.x` and its middle `size.y` above them.
void add_crescent(MeshBuilder& mesh, vec3 at, vec2 size, float thickness, Colour colour);

} // namespace oddjobs::art
