#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

// What the crew pose on, outside any level. Each has its floor at y = 0, and is seen from +z.

MeshRef make_pavement_strip();
/// Rays about the origin, which face along +z.
MeshRef make_sunburst();
MeshRef make_turntable();
MeshRef make_garage();

/// One seat's step of a podium, with its top at `height`.
MeshRef make_podium_step(Colour colour, float height);

/// Stacks of coins, and more of them for more dollars.
MeshRef make_takings(int money);

} // namespace oddjobs::art
