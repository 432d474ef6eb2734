#include "benday/physics/rigids.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "benday/physics/internal/to_bullet.hpp"

#include <LinearMath/btConvexHullComputer.h>
#include <btBulletDynamicsCommon.h>

#include <cmath>
#include <numbers>

namespace benday {
namespace {

btTransform to_transform(const Stance& stance) {
    return btTransform({stance.turn.x, stance.turn.y, stance.turn.z, stance.turn.w},
                       to_bullet(stance.at));
}

std::unique_ptr<btCollisionShape> shape_of(const Rigids::Solid& solid) {
    if (solid.corners.empty()) {
        return std::make_unique<btSphereShape>(solid.radius);
    }
    constexpr float margin = 0.02f;
    auto hull = std::make_unique<btConvexHullShape>();
    hull->setMargin(margin);
    for (const vec3 corner : solid.corners) {
        hull->addPoint(to_bullet(corner));
    }
    return hull;
}

using Lines = std::vector<std::pair<vec3, vec3>>;

void outline_hull(Lines& lines, const btConvexHullShape& shape, const btTransform& transform) {
    btConvexHullComputer hull;
    hull.compute(shape.getUnscaledPoints()->m_floats, sizeof(btVector3), shape.getNumPoints(), 0,
                 0);
    for (int index = 0; index < hull.edges.size(); ++index) {
        const int from = hull.edges[index].getSourceVertex();
        const int to = hull.edges[index].getTargetVertex();
        if (from < to) {
            lines.emplace_back(from_bullet(transform(hull.vertices[from])),
                               from_bullet(transform(hull.vertices[to])));
        }
    }
}

/// A hoop about each of its axes.
void outline_ball(Lines& lines, float radius, const btTransform& transform) {
    constexpr int sides = 16;
    const std::vector<vec2> hoop = circle_points({}, radius, sides);
    for (int axis = 0; axis < 3; ++axis) {
        const auto point = [&](int corner) {
            vec3 local{};
            local[(axis + 1) % 3] = hoop[corner % sides].x;
            local[(axis + 2) % 3] = hoop[corner % sides].y;
            return from_bullet(transform(to_bullet(local)));
        };
        for (int corner = 0; corner < sides; ++corner) {
            lines.emplace_back(point(corner), point(corner + 1));
        }
    }
}

/// Bullet's own pools are for thousands of bodies, and take megabytes.
btDefaultCollisionConstructionInfo small_pools() {
    constexpr int pairs = 256;
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = pairs;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = pairs;
    return pools;
}

} // namespace

vec3 Stance::to_world(vec3 point) const {
    return at + turn * point;
}

vec3 Stance::to_local(vec3 point) const {
    return glm::conjugate(turn) * (point - at);
}

mat4 Stance::matrix() const {
    mat4 matrix = glm::mat4_cast(turn);
    matrix[3] = glm::vec4{at, 1};
    return matrix;
}

Stance mix(const Stance& from, const Stance& to, float share) {
    const glm::quat near = glm::dot(from.turn, to.turn) < 0 ? -to.turn : to.turn;
    return {.at = glm::mix(from.at, to.at, share),
            .turn = glm::normalize(from.turn * (1 - share) + near * share)};
}

glm::quat turn_toward(vec2 direction) {
    const vec2 halfway = direction_of(direction + vec2{0, 1});
    return {halfway.y, 0, halfway.x, 0};
}

struct Rigids::Parts {
    Parts() {
        world.setForceUpdateAllAabbs(false);
    }

    ~Parts() {
        for (const std::unique_ptr<btTypedConstraint>& joint : joints) {
            world.removeConstraint(joint.get());
        }
    }

    void list_touches();

    std::unique_ptr<btCollisionShape> shape_of_terrain(const MeshRef& mesh) {
        auto& [kept, triangles] =
            terrains.emplace_back(mesh, std::make_unique<btTriangleIndexVertexArray>());
        triangles->addIndexedMesh(to_bullet(*kept));
        return std::make_unique<btBvhTriangleMeshShape>(triangles.get(), true);
    }

    std::vector<std::pair<MeshRef, std::unique_ptr<btTriangleIndexVertexArray>>> terrains;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    std::vector<std::unique_ptr<btTypedConstraint>> joints;
    btDefaultCollisionConfiguration configuration{small_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    std::vector<Touch> touches;
};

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
    parts_->shapes.push_back(solid.terrain ? parts_->shape_of_terrain(solid.terrain)
                                           : shape_of(solid));
    btCollisionShape& shape = *parts_->shapes.back();
    btVector3 inertia{0, 0, 0};
    if (solid.mass > 0 && solid.rolls) {
        shape.calculateLocalInertia(solid.mass * solid.inertia, inertia);
    }
    btRigidBody::btRigidBodyConstructionInfo info(solid.mass, nullptr, &shape, inertia);
    info.m_startWorldTransform = to_transform(solid.stance);
    info.m_restitution = solid.bounce;
    info.m_friction = solid.grip;
    info.m_linearDamping = solid.drag;
    info.m_angularDamping = solid.spin_drag;

    const auto number = static_cast<Body>(parts_->bodies.size());
    btRigidBody& body = *parts_->bodies.emplace_back(std::make_unique<btRigidBody>(info));
    body.setUserIndex(number);
    if (solid.is_steered) {
        body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    }
    if (solid.is_steered || solid.mass > 0) {
        body.setActivationState(DISABLE_DEACTIVATION);
    }
    parts_->world.addRigidBody(&body, solid.kind, solid.meets);
    body.setGravity({0, -solid.gravity, 0});
    return number;
}

void Rigids::hinge(Body body, vec3 pivot, vec3 axis, vec2 limits) {
    // With one body alone, Bullet uses a fixed one that all threads share.
    const Stance now = stance(body);
    const Body post = add({.stance = now, .meets = 0});
    const btVector3 local_pivot = to_bullet(now.to_local(pivot));
    const btVector3 local_axis = to_bullet(glm::conjugate(now.turn) * axis);
    auto joint =
        std::make_unique<btHingeConstraint>(*parts_->bodies.at(body), *parts_->bodies.at(post),
                                            local_pivot, local_pivot, local_axis, local_axis);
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
    auto joint = std::make_unique<btConeTwistConstraint>(
        *parts_->bodies.at(one), *parts_->bodies.at(other), frame_in(one), frame_in(other));
    constexpr float free_to_twist = -1;
    joint->setLimit(bend, bend, free_to_twist);
    parts_->world.addConstraint(joint.get(), true);
    parts_->joints.push_back(std::move(joint));
}

void Rigids::step(float seconds) {
    parts_->world.stepSimulation(seconds, 0);
    parts_->list_touches();
}

std::span<const Rigids::Touch> Rigids::touches() const {
    return parts_->touches;
}

std::optional<Rigids::Hit> Rigids::cast(vec3 from, vec3 to, Kinds kinds) const {
    btCollisionWorld::ClosestRayResultCallback closest(to_bullet(from), to_bullet(to));
    closest.m_collisionFilterGroup = -1;
    closest.m_collisionFilterMask = kinds;
    parts_->world.rayTest(to_bullet(from), to_bullet(to), closest);
    if (!closest.hasHit()) {
        return std::nullopt;
    }
    return Hit{.body = closest.m_collisionObject->getUserIndex(),
               .at = from_bullet(closest.m_hitPointWorld),
               .normal = from_bullet(closest.m_hitNormalWorld)};
}

Lines Rigids::wireframe() const {
    Lines lines;
    for (const std::unique_ptr<btRigidBody>& body : parts_->bodies) {
        const btCollisionShape* shape = body->getCollisionShape();
        if (const auto* hull = dynamic_cast<const btConvexHullShape*>(shape)) {
            outline_hull(lines, *hull, body->getWorldTransform());
        } else if (const auto* ball = dynamic_cast<const btSphereShape*>(shape)) {
            outline_ball(lines, ball->getRadius(), body->getWorldTransform());
        }
    }
    return lines;
}

Stance Rigids::stance(Body body) const {
    const btTransform& transform = parts_->bodies.at(body)->getWorldTransform();
    const btQuaternion turn = transform.getRotation();
    return {from_bullet(transform.getOrigin()), {turn.w(), turn.x(), turn.y(), turn.z()}};
}

vec3 Rigids::velocity(Body body) const {
    return from_bullet(parts_->bodies.at(body)->getLinearVelocity());
}

vec3 Rigids::spin(Body body) const {
    return from_bullet(parts_->bodies.at(body)->getAngularVelocity());
}

void Rigids::put(Body body, const Stance& stance) {
    btRigidBody& rigid = *parts_->bodies.at(body);
    rigid.setCenterOfMassTransform(to_transform(stance));
    rigid.setInterpolationWorldTransform(to_transform(stance));
    parts_->world.updateSingleAabb(&rigid);
}

void Rigids::set_velocity(Body body, vec3 velocity) {
    parts_->bodies.at(body)->setLinearVelocity(to_bullet(velocity));
}

void Rigids::set_spin(Body body, vec3 spin) {
    parts_->bodies.at(body)->setAngularVelocity(to_bullet(spin));
}

void Rigids::steer(Body body, const Stance& stance) {
    parts_->bodies.at(body)->setWorldTransform(to_transform(stance));
}

} // namespace benday
