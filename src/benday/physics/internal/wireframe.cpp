#include "benday/physics/internal/wireframe.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "benday/physics/internal/to_bullet.hpp"

#include <LinearMath/btConvexHullComputer.h>
#include <btBulletCollisionCommon.h>

namespace benday {
namespace {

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

/// A ball at each end, and four lines between them.
void outline_capsule(Lines& lines, const btCapsuleShape& shape, const btTransform& transform) {
    const float half = shape.getHalfHeight();
    for (const float end : {-half, half}) {
        outline_ball(lines, shape.getRadius(),
                     transform * btTransform(btMatrix3x3::getIdentity(), {0, end, 0}));
    }
    for (const vec2 side : circle_points({}, shape.getRadius(), 4)) {
        lines.emplace_back(from_bullet(transform(to_bullet(raised(side, -half)))),
                           from_bullet(transform(to_bullet(raised(side, half)))));
    }
}

} // namespace

void add_wireframe(Lines& lines, const btCollisionObject& body) {
    const btCollisionShape* shape = body.getCollisionShape();
    if (const auto* hull = dynamic_cast<const btConvexHullShape*>(shape)) {
        outline_hull(lines, *hull, body.getWorldTransform());
    } else if (const auto* ball = dynamic_cast<const btSphereShape*>(shape)) {
        outline_ball(lines, ball->getRadius(), body.getWorldTransform());
    } else if (const auto* capsule = dynamic_cast<const btCapsuleShape*>(shape)) {
        outline_capsule(lines, *capsule, body.getWorldTransform());
    }
}

} // namespace benday
