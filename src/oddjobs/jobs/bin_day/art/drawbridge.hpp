#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// A moat across a lane that runs along z. It is all above the ground.
struct Drawbridge {
    MeshRef moat;   ///< Flat water between stone edges: 15 m along x and 2.2 m along z.
    MeshRef towers; ///< One at x = -3.6 and one at 3.6, each 1.4 m wide and at most 5 m high.
    MeshRef leaf;   ///< 5.6 m wide. It runs 3.2 m along -z from its hinge on the x axis.
    MeshRef winch;  ///< A frame 1.4 m wide, with its axle along x at y = 1.
    MeshRef crank;  ///< The drum and its spoked wheels, about the x axis.
};

Drawbridge make_drawbridge();

} // namespace oddjobs::art
