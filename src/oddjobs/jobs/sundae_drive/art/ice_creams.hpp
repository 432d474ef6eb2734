#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// What goes on the top scoop.
enum class Topping { none, sprinkles, wafer, cherry };

/// An empty waffle cone, 0.18 m in radius, with its tip at y = -0.24 and its rim at y = 0.26.
MeshRef make_cone();

/// A scoop about its middle, 0.23 m in radius. The first lies at y = 0.38 on a cone, and they
/// stack 0.3 m apart.
MeshRef make_scoop(Colour flavour);

/// About the middle of the top scoop. For `Topping::none` the mesh is empty.
MeshRef make_topping(Topping topping);

/// A cone with one scoop, about the place where it is held.
MeshRef make_ice_cream(Colour flavour);

/// A cone with two scoops and a cherry, 2.3 m high, that stands on its tip. It glows at night.
void add_giant_cone(MeshBuilder& mesh, Colour lower, Colour upper);

/// A footed glass, 1.1 m wide, with its rim at y = 0.9.
MeshRef make_sundae_glass();

/// A white quaver that faces +z, 1 m high.
MeshRef make_quaver();

} // namespace oddjobs::art
