#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// Makes a `Thing::bend` with a joint at each point. The mesh has a joint every `spacing` metres of
/// its height, and its front is turned toward `facing`. Each joint takes the least rotation from
/// the one before (parallel transport), so the mesh never twists.
std::shared_ptr<const Bend> bend_along(std::span<const vec3> points, float spacing,
                                       vec2 facing = {0, 1});

} // namespace benday
