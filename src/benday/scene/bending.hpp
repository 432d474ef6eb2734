#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// For `Thing::bend`: joints at these points, of a mesh that has one each `spacing` metres and
/// whose front is to face that way. Each is turned from the one before by as little as will do, so
/// the skin never wrings.
std::shared_ptr<const Bend> bend_along(std::span<const vec3> points, float spacing,
                                       vec2 facing = {0, 1});

} // namespace benday
