#pragma once

#include "benday/geometry/mesh.hpp"

#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <LinearMath/btVector3.h>

namespace benday {

inline btVector3 to_bullet(vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline vec3 from_bullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// It points into the mesh, which must outlive it.
inline btIndexedMesh to_bullet(const Mesh& mesh) {
    btIndexedMesh described;
    described.m_numTriangles = static_cast<int>(mesh.indices.size() / 3);
    described.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(mesh.indices.data());
    described.m_triangleIndexStride = 3 * sizeof(Indices::value_type);
    described.m_numVertices = static_cast<int>(mesh.vertices.size());
    described.m_vertexBase = reinterpret_cast<const unsigned char*>(mesh.vertices.data());
    described.m_vertexStride = sizeof(Vertex);
    return described;
}

} // namespace benday
