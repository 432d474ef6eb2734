#include "benday/physics/ray_target.hpp"

#include "benday/core/assert.hpp"
#include "benday/physics/internal/to_bullet.hpp"

#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <glm/vector_relational.hpp>

namespace benday {
namespace {

class FirstFront : public btTriangleRaycastCallback {
public:
    FirstFront(vec3 from, vec3 to)
        : btTriangleRaycastCallback(to_bullet(from), to_bullet(to), kF_FilterBackfaces) {}

    btScalar reportHit(const btVector3& /*normal*/, btScalar share, int /*part*/,
                       int triangle) override {
        hit = RayTarget::Hit{.share = share, .triangle = triangle};
        return share;
    }

    std::optional<RayTarget::Hit> hit;
};

} // namespace

struct RayTarget::Parts {
    MeshRef mesh;
    btTriangleIndexVertexArray triangles;
    std::unique_ptr<btBvhTriangleMeshShape> shape;
};

RayTarget::RayTarget(MeshRef mesh) : parts_(std::make_unique<Parts>()) {
    BENDAY_ASSERT(mesh != nullptr && !mesh->indices.empty());
    parts_->mesh = std::move(mesh);
    parts_->triangles.addIndexedMesh(to_bullet(*parts_->mesh));
    parts_->shape = std::make_unique<btBvhTriangleMeshShape>(&parts_->triangles, true);
}

RayTarget::~RayTarget() = default;

std::optional<RayTarget::Hit> RayTarget::cast(vec3 from, vec3 to) const {
    const Mesh& mesh = *parts_->mesh;
    if (glm::any(glm::lessThan(glm::max(from, to), mesh.bounds.low)) ||
        glm::any(glm::greaterThan(glm::min(from, to), mesh.bounds.high))) {
        return std::nullopt;
    }
    FirstFront first(from, to);
    parts_->shape->performRaycast(&first, to_bullet(from), to_bullet(to));
    return first.hit;
}

} // namespace benday
