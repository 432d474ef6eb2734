#pragma once

#include "oddjobs/art/stand_ins.hpp"

namespace oddjobs::art {

/// A cart of hay, logs or pumpkins, or a covered wagon, 4.2 m long and 1.9 m wide about the origin.
extern const Replaceable<Random&> add_cart;

/// A spoked wheel about the x axis, with its spokes toward +x.
void add_cart_wheel(MeshBuilder& mesh, vec3 axle, float radius);

/// A heap of hay as large as a half ball with these radii.
void add_hay(MeshBuilder& mesh, vec3 foot, vec3 radii, Colour colour = material::straw);

/// Six logs along z, stacked 1.3 m wide.
void add_logs(MeshBuilder& mesh, vec3 foot, float length);

void add_pumpkin(MeshBuilder& mesh, vec3 foot, float radius);

} // namespace oddjobs::art
