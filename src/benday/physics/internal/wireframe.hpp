#pragma once

#include "benday/geometry/vectors.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObject.h>

#include <utility>
#include <vector>

namespace benday {

using Lines = std::vector<std::pair<vec3, vec3>>;

/// Adds the lines that outline a body where it stands. Terrain has none.
void add_wireframe(Lines& lines, const btCollisionObject& body);

} // namespace benday
