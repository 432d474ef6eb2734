#include "benday/physics/internal/contact_keeper.hpp"

#include "benday/physics/internal/to_bullet.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObject.h>

namespace benday {
namespace {

SavedContact save_contact(const btPersistentManifold& manifold, const btManifoldPoint& point) {
    return {.one = manifold.getBody0()->getUserIndex(),
            .other = manifold.getBody1()->getUserIndex(),
            .on_one = from_bullet(point.m_localPointA),
            .on_other = from_bullet(point.m_localPointB),
            .normal = from_bullet(point.m_normalWorldOnB),
            .distance = point.m_distance1,
            .friction = point.m_combinedFriction,
            .restitution = point.m_combinedRestitution,
            .impulse = point.m_appliedImpulse,
            .friction_impulse = {point.m_appliedImpulseLateral1, point.m_appliedImpulseLateral2},
            .lifetime = point.m_lifeTime};
}

btManifoldPoint load_contact(const btPersistentManifold& manifold, const SavedContact& contact) {
    btManifoldPoint point(to_bullet(contact.on_one), to_bullet(contact.on_other),
                          to_bullet(contact.normal), contact.distance);
    point.m_positionWorldOnA = manifold.getBody0()->getWorldTransform()(point.m_localPointA);
    point.m_positionWorldOnB = manifold.getBody1()->getWorldTransform()(point.m_localPointB);
    point.m_combinedFriction = contact.friction;
    point.m_combinedRestitution = contact.restitution;
    point.m_appliedImpulse = contact.impulse;
    point.m_appliedImpulseLateral1 = contact.friction_impulse.x;
    point.m_appliedImpulseLateral2 = contact.friction_impulse.y;
    point.m_lifeTime = contact.lifetime;
    return point;
}

} // namespace

void ContactKeeper::keep_contacts() {
    contacts.clear();
    for (int pair = 0; pair < getNumManifolds(); ++pair) {
        const btPersistentManifold& manifold = *getManifoldByIndexInternal(pair);
        for (int index = 0; index < manifold.getNumContacts(); ++index) {
            contacts.push_back(save_contact(manifold, manifold.getContactPoint(index)));
        }
    }
}

btPersistentManifold* ContactKeeper::getNewManifold(const btCollisionObject* one,
                                                    const btCollisionObject* other) {
    btPersistentManifold* manifold = btCollisionDispatcher::getNewManifold(one, other);
    for (const SavedContact& contact : contacts) {
        if (contact.one == one->getUserIndex() && contact.other == other->getUserIndex()) {
            manifold->addManifoldPoint(load_contact(*manifold, contact));
        }
    }
    return manifold;
}

void ContactKeeper::clearManifold(btPersistentManifold* /*manifold*/) {}

} // namespace benday
