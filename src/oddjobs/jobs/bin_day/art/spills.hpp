#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

// Flat patches about the origin, with a radius of 1 m. They are drawn as ground, and scaled in x
// and z.

MeshRef make_puddle();
/// Peel and slime from a hopper that has burst.
MeshRef make_slops();
MeshRef make_ice_patch();
MeshRef make_mud_patch();

} // namespace oddjobs::art
