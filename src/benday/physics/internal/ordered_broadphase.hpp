#pragma once

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>

#include <vector>

namespace benday {

/// A broadphase whose answers depend only on the bodies' exact boxes and their numbers, and never
/// on the shape that its tree has grown into.
class OrderedBroadphase : public btDbvtBroadphase {
public:
    OrderedBroadphase();

    /// The bodies whose boxes overlap a box, by rising number.
    std::vector<btBroadphaseProxy*> overlapping(const btVector3& low, const btVector3& high);

    /// Drops every pair, and makes those that overlap again in the order of the bodies' numbers.
    void calculateOverlappingPairs(btDispatcher* dispatcher) override;
};

/// The number that `Rigids` has given a body.
int body_number(const btBroadphaseProxy* proxy);

} // namespace benday
