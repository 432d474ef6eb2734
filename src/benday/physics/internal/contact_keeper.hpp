#pragma once

#include "benday/physics/saved_bodies.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>

#include <vector>

namespace benday {

/// A dispatcher that carries contact points from step to step as plain values. Each step makes its
/// manifolds afresh, and each starts with the points that its two bodies had before.
class ContactKeeper : public btCollisionDispatcher {
public:
    using btCollisionDispatcher::btCollisionDispatcher;

    /// Replaces `contacts` with the points of the step that has just ended.
    void keep_contacts();

    btPersistentManifold* getNewManifold(const btCollisionObject* one,
                                         const btCollisionObject* other) override;

    /// Does nothing. Bullet would clear a new manifold with a mesh, and so lose its points.
    void clearManifold(btPersistentManifold* manifold) override;

    std::vector<SavedContact> contacts;
};

} // namespace benday
