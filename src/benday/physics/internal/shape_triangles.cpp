#include "benday/physics/internal/shape_triangles.hpp"

#include "benday/physics/internal/to_bullet.hpp"

#include <LinearMath/btConvexHullComputer.h>
#include <btBulletDynamicsCommon.h>

namespace benday::collision {
namespace {

std::vector<Triangle> hull_triangles(const btConvexHullShape& shape) {
    btConvexHullComputer hull;
    hull.compute(shape.getUnscaledPoints()->m_floats, sizeof(btVector3), shape.getNumPoints(), 0,
                 0);
    // The hull's own vertices are rounded to a grid.
    const auto corner = [&](int vertex) {
        return dvec3{from_bullet(shape.getUnscaledPoints()[hull.original_vertex_index[vertex]])};
    };
    std::vector<Triangle> triangles;
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge& first = hull.edges[hull.faces[face]];
        const int apex = first.getSourceVertex();
        for (const auto* edge = first.getNextEdgeOfFace(); edge->getTargetVertex() != apex;
             edge = edge->getNextEdgeOfFace()) {
            triangles.push_back({.corners = {corner(apex), corner(edge->getSourceVertex()),
                                             corner(edge->getTargetVertex())}});
        }
    }
    return triangles;
}

struct TriangleCollector : btTriangleCallback {
    void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
        found.push_back({.corners = {from_bullet(corners[0]), from_bullet(corners[1]),
                                     from_bullet(corners[2])}});
    }

    std::vector<Triangle> found;
};

std::vector<Triangle> terrain_triangles(const btRigidBody& body, const Bounds& bounds) {
    btVector3 low;
    btVector3 high;
    btTransformAabb(to_bullet(bounds.low), to_bullet(bounds.high), 0,
                    body.getWorldTransform().inverse(), low, high);
    TriangleCollector collector;
    if (const auto* terrain = dynamic_cast<const btConcaveShape*>(body.getCollisionShape())) {
        terrain->processAllTriangles(&collector, low, high);
    }
    return std::move(collector.found);
}

} // namespace

std::vector<Triangle> convex_triangles(const btCollisionShape& shape) {
    if (const auto* hull = dynamic_cast<const btConvexHullShape*>(&shape)) {
        return hull_triangles(*hull);
    }
    if (const auto* ball = dynamic_cast<const btSphereShape*>(&shape)) {
        return {{.radius = ball->getRadius()}};
    }
    if (const auto* capsule = dynamic_cast<const btCapsuleShape*>(&shape)) {
        const dvec3 top = up * double{capsule->getHalfHeight()};
        return {{.corners = {-top, top, top}, .radius = capsule->getRadius()}};
    }
    return {};
}

void add_triangles(std::vector<Triangle>& triangles, const btRigidBody& body,
                   std::span<const Triangle> convex, const Bounds& bounds) {
    const std::vector<Triangle> terrain = terrain_triangles(body, bounds);
    // Bullet would shove a loose hull away from whatever came inside its margin.
    const btCollisionShape& shape = *body.getCollisionShape();
    const double margin = shape.isPolyhedral() && body.getInvMass() > 0 ? shape.getMargin() : 0;
    for (Triangle triangle : terrain.empty() ? convex : std::span(terrain)) {
        for (dvec3& corner : triangle.corners) {
            corner = from_bullet(body.getWorldTransform()(to_bullet(vec3{corner})));
        }
        triangle.radius += margin;
        triangle.body = body.getUserIndex();
        triangles.push_back(triangle);
    }
}

} // namespace benday::collision
