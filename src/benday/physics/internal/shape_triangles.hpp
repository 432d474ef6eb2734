#pragma once

#include "benday/geometry/mesh.hpp"
#include "benday/physics/internal/capsule_sweep.hpp"

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <vector>

namespace benday::collision {

/// The surface of a ball, a capsule or a hull, in its own space. Terrain gives none.
std::vector<Triangle> convex_triangles(const btCollisionShape& shape);

/// Adds a body's triangles, in the world's space: `convex`, or those of its terrain near `bounds`.
void add_triangles(std::vector<Triangle>& triangles, const btRigidBody& body,
                   std::span<const Triangle> convex, const Bounds& bounds);

} // namespace benday::collision
