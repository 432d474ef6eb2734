#include "benday/physics/rigids.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"
#include "benday/physics/internal/body_record.hpp"
#include "benday/physics/internal/contact_keeper.hpp"
#include "benday/physics/internal/ordered_broadphase.hpp"
#include "benday/physics/internal/to_bullet.hpp"
#include "benday/physics/internal/wireframe.hpp"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace benday {
namespace {

struct OverlapTest : btCollisionWorld::ContactResultCallback {
    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* /*one*/,
                             int /*part*/, int /*index*/, const btCollisionObjectWrapper* /*other*/,
                             int /*other_part*/, int /*other_index*/) override {
        overlaps = overlaps || point.getDistance() < 0;
        return 0;
    }

    bool overlaps = false;
};

/// Bullet's own pools are for thousands of bodies, and take megabytes.
btDefaultCollisionConstructionInfo small_pools() {
    constexpr int pairs = 256;
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = pairs;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = pairs;
    return pools;
}

} // namespace

struct Rigids::Parts {
    Parts() {
        world.setForceUpdateAllAabbs(false);
    }

    ~Parts() {
        for (const std::unique_ptr<btTypedConstraint>& joint : joints) {
            world.removeConstraint(joint.get());
        }
    }

    BodyRecord& record(Body body) {
        BENDAY_ASSERT(bodies.contains(body));
        return bodies.at(body);
    }

    btRigidBody& rigid(Body body) {
        return record(body).rigid;
    }

    /// The others near a box that a body meets, by rising number.
    std::vector<Body> neighbours(Body body, const btVector3& low, const btVector3& high);
    std::vector<Body> triggers_around(Body body);
    void erase(Body body);
    void list_touches();
    void list_entered();

    std::map<Body, BodyRecord> bodies;
    Body next_body = 0;
    int trigger_count = 0;
    std::vector<std::unique_ptr<btTypedConstraint>> joints;
    btDefaultCollisionConfiguration configuration{small_pools()};
    ContactKeeper dispatcher{&configuration};
    OrderedBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    std::vector<Touch> touches;
    std::vector<Overlap> entered;
};

std::vector<Rigids::Body> Rigids::Parts::neighbours(Body body, const btVector3& low,
                                                    const btVector3& high) {
    const BodyRecord& own = record(body);
    std::vector<Body> found;
    for (const btBroadphaseProxy* proxy : broadphase.overlapping(low, high)) {
        const Body number = body_number(proxy);
        const BodyRecord& other = record(number);
        if (number != body && (own.kind & other.meets) != 0 && (other.kind & own.meets) != 0) {
            found.push_back(number);
        }
    }
    return found;
}

std::vector<Rigids::Body> Rigids::Parts::triggers_around(Body body) {
    btVector3 low;
    btVector3 high;
    rigid(body).getAabb(low, high);
    std::vector<Body> triggers = neighbours(body, low, high);
    std::erase_if(triggers, [&](Body other) {
        OverlapTest test;
        if (record(other).is_trigger) {
            world.contactPairTest(&rigid(body), &rigid(other), test);
        }
        return !test.overlaps;
    });
    return triggers;
}

void Rigids::Parts::erase(Body body) {
    btRigidBody& leaving = rigid(body);
    const auto holds_it = [&](const std::unique_ptr<btTypedConstraint>& joint) {
        return &joint->getRigidBodyA() == &leaving || &joint->getRigidBodyB() == &leaving;
    };
    for (const std::unique_ptr<btTypedConstraint>& joint : joints) {
        if (holds_it(joint)) {
            world.removeConstraint(joint.get());
        }
    }
    std::erase_if(joints, holds_it);
    world.removeRigidBody(&leaving);
    trigger_count -= record(body).is_trigger ? 1 : 0;
    bodies.erase(body);
}

void Rigids::Parts::list_entered() {
    entered.clear();
    if (trigger_count == 0) {
        return;
    }
    for (auto& [body, each] : bodies) {
        if (each.is_trigger || each.rigid.isStaticObject()) {
            continue;
        }
        std::vector<Body> now = triggers_around(body);
        for (const Body trigger : now) {
            if (!std::ranges::binary_search(each.triggers, trigger)) {
                entered.push_back({.trigger = trigger, .body = body});
            }
        }
        each.triggers = std::move(now);
    }
}

void Rigids::Parts::list_touches() {
    constexpr float touching = 0.02f;
    touches.clear();
    for (int pair = 0; pair < dispatcher.getNumManifolds(); ++pair) {
        const btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(pair);
        for (int index = 0; index < manifold.getNumContacts(); ++index) {
            const btManifoldPoint& point = manifold.getContactPoint(index);
            if (point.getDistance() < touching) {
                touches.push_back({.one = manifold.getBody0()->getUserIndex(),
                                   .other = manifold.getBody1()->getUserIndex(),
                                   .at = from_bullet(point.getPositionWorldOnB()),
                                   .normal = from_bullet(point.m_normalWorldOnB)});
                break;
            }
        }
    }
}

Rigids::Rigids() : parts_(std::make_unique<Parts>()) {}

Rigids::~Rigids() = default;

Rigids::Body Rigids::add(const Solid& solid) {
    BENDAY_ASSERT(!solid.terrain || (!solid.terrain->indices.empty() && !solid.is_trigger));
    const Body number = parts_->next_body++;
    btRigidBody& body = parts_->bodies.try_emplace(number, number, solid).first->second.rigid;
    parts_->trigger_count += solid.is_trigger ? 1 : 0;
    parts_->world.addRigidBody(&body, solid.kind, solid.is_trigger ? 0 : solid.meets);
    parts_->world.updateSingleAabb(&body);
    body.setGravity({0, -solid.gravity, 0});
    return number;
}

void Rigids::remove(Body body) {
    const std::vector<Body> posts = parts_->record(body).posts;
    parts_->erase(body);
    for (const Body post : posts) {
        parts_->erase(post);
    }
}

bool Rigids::contains(Body body) const {
    return parts_->bodies.contains(body);
}

void Rigids::hinge(Body body, vec3 pivot, vec3 axis, vec2 limits) {
    // With one body alone, Bullet uses a fixed one that all threads share.
    const Stance now = stance(body);
    const Body post = add({.stance = now, .meets = 0});
    parts_->record(body).posts.push_back(post);
    const btVector3 local_pivot = to_bullet(now.to_local(pivot));
    const btVector3 local_axis = to_bullet(glm::conjugate(now.turn) * axis);
    auto joint = std::make_unique<btHingeConstraint>(
        parts_->rigid(body), parts_->rigid(post), local_pivot, local_pivot, local_axis, local_axis);
    joint->setLimit(limits.x, limits.y);
    parts_->world.addConstraint(joint.get());
    parts_->joints.push_back(std::move(joint));
}

void Rigids::join(Body one, Body other, vec3 pivot, float bend) {
    // Bullet's cone lies about x, which this turns to y.
    constexpr float half_root = std::numbers::sqrt2_v<float> / 2;
    const auto frame_in = [&](Body body) {
        return to_transform({stance(body).to_local(pivot), {half_root, 0, 0, half_root}});
    };
    auto joint = std::make_unique<btConeTwistConstraint>(parts_->rigid(one), parts_->rigid(other),
                                                         frame_in(one), frame_in(other));
    constexpr float free_to_twist = -1;
    joint->setLimit(bend, bend, free_to_twist);
    parts_->world.addConstraint(joint.get(), true);
    parts_->joints.push_back(std::move(joint));
}

void Rigids::step(float seconds) {
    parts_->world.stepSimulation(seconds, 0);
    parts_->dispatcher.keep_contacts();
    // Each box then follows from its body's transforms alone, for the queries between steps.
    parts_->world.updateAabbs();
    parts_->list_touches();
    parts_->list_entered();
}

std::span<const Rigids::Touch> Rigids::touches() const {
    return parts_->touches;
}

std::vector<Rigids::Body> Rigids::triggers_around(Body body) const {
    return parts_->triggers_around(body);
}

std::span<const Rigids::Overlap> Rigids::entered() const {
    return parts_->entered;
}

std::optional<Rigids::Hit> Rigids::cast(vec3 from, vec3 to, Kinds kinds) const {
    btCollisionWorld::ClosestRayResultCallback closest(to_bullet(from), to_bullet(to));
    closest.m_collisionFilterGroup = -1;
    closest.m_collisionFilterMask = kinds;
    const btTransform start = to_transform({from});
    const btTransform end = to_transform({to});
    for (btBroadphaseProxy* proxy : parts_->broadphase.overlapping(to_bullet(glm::min(from, to)),
                                                                   to_bullet(glm::max(from, to)))) {
        if (closest.needsCollision(proxy)) {
            auto* object = static_cast<btCollisionObject*>(proxy->m_clientObject);
            btCollisionWorld::rayTestSingle(start, end, object, object->getCollisionShape(),
                                            object->getWorldTransform(), closest);
        }
    }
    if (!closest.hasHit()) {
        return std::nullopt;
    }
    return Hit{.body = closest.m_collisionObject->getUserIndex(),
               .at = from_bullet(closest.m_hitPointWorld),
               .normal = from_bullet(closest.m_hitNormalWorld)};
}

Lines Rigids::wireframe() const {
    Lines lines;
    for (const auto& [number, record] : parts_->bodies) {
        add_wireframe(lines, record.rigid);
    }
    return lines;
}

Stance Rigids::stance(Body body) const {
    const btTransform& transform = parts_->rigid(body).getWorldTransform();
    const btQuaternion turn = transform.getRotation();
    return {from_bullet(transform.getOrigin()), {turn.w(), turn.x(), turn.y(), turn.z()}};
}

vec3 Rigids::velocity(Body body) const {
    return from_bullet(parts_->rigid(body).getLinearVelocity());
}

vec3 Rigids::spin(Body body) const {
    return from_bullet(parts_->rigid(body).getAngularVelocity());
}

void Rigids::put(Body body, const Stance& stance) {
    btRigidBody& rigid = parts_->rigid(body);
    rigid.setCenterOfMassTransform(to_transform(stance));
    rigid.setInterpolationWorldTransform(to_transform(stance));
    parts_->world.updateSingleAabb(&rigid);
}

void Rigids::set_velocity(Body body, vec3 velocity) {
    parts_->rigid(body).setLinearVelocity(to_bullet(velocity));
}

void Rigids::set_spin(Body body, vec3 spin) {
    parts_->rigid(body).setAngularVelocity(to_bullet(spin));
}

void Rigids::steer(Body body, const Stance& stance) {
    btRigidBody& rigid = parts_->rigid(body);
    rigid.setWorldTransform(to_transform(stance));
    rigid.updateInertiaTensor();
    parts_->world.updateSingleAabb(&rigid);
}

Rigids::Saved Rigids::state() const {
    Saved saved{.next_body = parts_->next_body,
                .contacts = parts_->dispatcher.contacts,
                .touches = parts_->touches,
                .entered = parts_->entered};
    saved.bodies.reserve(parts_->bodies.size());
    for (const auto& [number, record] : parts_->bodies) {
        saved.bodies.push_back(record.save());
    }
    return saved;
}

void Rigids::set_state(Saved saved) {
    if (!std::ranges::equal(
            saved.bodies, parts_->bodies,
            [](const SavedBody& body, const auto& entry) { return body.number == entry.first; })) {
        throw Error("the snapshot is of a world with other bodies");
    }
    for (SavedBody& body : saved.bodies) {
        BodyRecord& record = parts_->record(body.number);
        if (record.restore(std::move(body))) {
            parts_->world.updateSingleAabb(&record.rigid);
        }
    }
    parts_->next_body = saved.next_body;
    parts_->dispatcher.contacts = std::move(saved.contacts);
    parts_->touches = std::move(saved.touches);
    parts_->entered = std::move(saved.entered);
}

std::vector<collision::Triangle> Rigids::triangles_near(Body body, const Bounds& bounds) {
    std::vector<collision::Triangle> triangles;
    for (const Body other :
         parts_->neighbours(body, to_bullet(bounds.low), to_bullet(bounds.high))) {
        BodyRecord& record = parts_->record(other);
        if (!record.is_trigger) {
            record.add_triangles(triangles, bounds);
        }
    }
    return triangles;
}

bool Rigids::is_steered(Body body) const {
    return parts_->rigid(body).isKinematicObject();
}

} // namespace benday
