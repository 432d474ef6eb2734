#include "benday/physics/internal/body_record.hpp"

#include "benday/physics/internal/shape_triangles.hpp"
#include "benday/physics/internal/to_bullet.hpp"

#include <btBulletDynamicsCommon.h>

#include <utility>

namespace benday {
namespace {

std::unique_ptr<btTriangleIndexVertexArray> terrain_of(const MeshRef& mesh) {
    if (!mesh) {
        return nullptr;
    }
    auto terrain = std::make_unique<btTriangleIndexVertexArray>();
    terrain->addIndexedMesh(to_bullet(*mesh));
    return terrain;
}

std::unique_ptr<btCollisionShape> shape_of(const Rigids::Solid& solid,
                                           btTriangleIndexVertexArray* terrain) {
    if (terrain != nullptr) {
        return std::make_unique<btBvhTriangleMeshShape>(terrain, true);
    }
    if (solid.corners.empty() && solid.height > 2 * solid.radius) {
        return std::make_unique<btCapsuleShape>(solid.radius, solid.height - 2 * solid.radius);
    }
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

SavedTransform save_transform(const btTransform& transform) {
    const btMatrix3x3& basis = transform.getBasis();
    return {{from_bullet(basis[0]), from_bullet(basis[1]), from_bullet(basis[2])},
            from_bullet(transform.getOrigin())};
}

btTransform load_transform(const SavedTransform& saved) {
    const btMatrix3x3 basis(to_bullet(saved.rows[0]), to_bullet(saved.rows[1]),
                            to_bullet(saved.rows[2]));
    return btTransform(basis, to_bullet(saved.origin));
}

btRigidBody::btRigidBodyConstructionInfo construction_info(const Rigids::Solid& solid,
                                                           btCollisionShape& shape) {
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
    return info;
}

} // namespace

btTransform to_transform(const Stance& stance) {
    return btTransform({stance.turn.x, stance.turn.y, stance.turn.z, stance.turn.w},
                       to_bullet(stance.at));
}

BodyRecord::BodyRecord(Rigids::Body number, const Rigids::Solid& solid)
    : mesh_(solid.terrain), terrain_(terrain_of(mesh_)), shape_(shape_of(solid, terrain_.get())),
      rigid(construction_info(solid, *shape_)), kind(solid.kind), meets(solid.meets),
      is_trigger(solid.is_trigger) {
    rigid.setUserIndex(number);
    if (solid.is_steered) {
        rigid.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
    }
    if (solid.is_steered || solid.mass > 0) {
        rigid.setActivationState(DISABLE_DEACTIVATION);
    }
}

SavedBody BodyRecord::save() const {
    return {.number = rigid.getUserIndex(),
            .transform = save_transform(rigid.getWorldTransform()),
            .interpolation = save_transform(rigid.getInterpolationWorldTransform()),
            .velocity = from_bullet(rigid.getLinearVelocity()),
            .spin = from_bullet(rigid.getAngularVelocity()),
            .triggers = triggers};
}

bool BodyRecord::restore(SavedBody saved) {
    const btTransform transform = load_transform(saved.transform);
    const bool has_same_box = rigid.isStaticObject() && transform == rigid.getWorldTransform();
    rigid.setWorldTransform(transform);
    rigid.setInterpolationWorldTransform(load_transform(saved.interpolation));
    rigid.setLinearVelocity(to_bullet(saved.velocity));
    rigid.setAngularVelocity(to_bullet(saved.spin));
    rigid.updateInertiaTensor();
    triggers = std::move(saved.triggers);
    return !has_same_box;
}

void BodyRecord::add_triangles(std::vector<collision::Triangle>& triangles, const Bounds& bounds) {
    if (surface_.empty()) {
        surface_ = collision::convex_triangles(*shape_);
    }
    collision::add_triangles(triangles, rigid, surface_, bounds);
}

} // namespace benday
