#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// A cone with one scoop, about the place where it is held.
MeshRef make_ice_cream(Colour flavour);

/// A cone with two scoops and a cherry, 2.3 m high, that stands on its tip.
void add_giant_cone(MeshBuilder& mesh, Colour lower, Colour upper);

/// A white quaver that faces +z, 1 m high.
MeshRef make_quaver();

} // namespace oddjobs::art
