#pragma once

#include "benday/physics/internal/capsule_sweep.hpp"
#include "benday/physics/rigids.hpp"

#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <memory>
#include <vector>

namespace benday {

btTransform to_transform(const Stance& stance);

/// One body of a `Rigids`, with all that is freed when it is removed. Bullet keeps its address.
class BodyRecord {
public:
    BodyRecord(Rigids::Body number, const Rigids::Solid& solid);

    SavedBody save() const;

    /// Returns whether the body's bounding box may have changed.
    bool restore(SavedBody saved);

    /// Adds the body's surface near `bounds`, in the world's space.
    void add_triangles(std::vector<collision::Triangle>& triangles, const Bounds& bounds);

private:
    // These come before `rigid`, which points into them.
    MeshRef mesh_;
    std::unique_ptr<btTriangleIndexVertexArray> terrain_;
    std::unique_ptr<btCollisionShape> shape_;
    std::vector<collision::Triangle> surface_; ///< Made when a character first comes near.

public:
    btRigidBody rigid;
    Rigids::Kinds kind;
    Rigids::Kinds meets;
    bool is_trigger;
    std::vector<Rigids::Body> posts;    ///< The fixed bodies that its hinges hang from.
    std::vector<Rigids::Body> triggers; ///< The triggers that the last step left it in.
};

} // namespace benday
