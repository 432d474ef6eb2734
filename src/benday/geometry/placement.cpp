#include "benday/geometry/placement.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

mat4 turned(const mat4& matrix, float degrees, vec3 axis) {
    return degrees == 0 ? matrix : glm::rotate(matrix, glm::radians(degrees), axis);
}

} // namespace

mat4 Placement::matrix() const {
    mat4 result = glm::translate(mat4{1}, at);
    result = turned(result, yaw, {0, 1, 0});
    result = turned(result, pitch, {1, 0, 0});
    result = turned(result, roll, {0, 0, 1});
    return glm::scale(result, scale);
}

float yaw_toward(vec2 direction) {
    return glm::degrees(std::atan2(direction.x, direction.y));
}

vec3 transform_point(const mat4& matrix, vec3 point) {
    return {matrix * glm::vec4{point, 1}};
}

Mesh transformed(Mesh mesh, const mat4& matrix) {
    const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3{matrix}));
    const auto turned = [&](vec3 direction) {
        const float length = glm::length(direction);
        return length > 0 ? glm::normalize(for_normals * direction) * length : direction;
    };
    mesh.bounds = {};
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = transform_point(matrix, vertex.position);
        vertex.normal = turned(vertex.normal);
        mesh.bounds.take_in(vertex.position);
    }
    for (HullVertex& vertex : mesh.hull.vertices) {
        vertex = {transform_point(matrix, vertex.position), turned(vertex.push)};
        mesh.bounds.take_in(vertex.position);
    }
    if (glm::determinant(glm::mat3{matrix}) < 0) {
        std::ranges::reverse(mesh.indices);
        std::ranges::reverse(mesh.hull.indices);
        std::ranges::reverse(mesh.hull.sheets);
    }
    return mesh;
}

Bounds transform_bounds(const mat4& matrix, const Bounds& bounds) {
    const vec3 centre = transform_point(matrix, (bounds.low + bounds.high) / 2.0f);
    const vec3 half = (bounds.high - bounds.low) / 2.0f;
    vec3 reach{};
    for (int axis = 0; axis < 3; ++axis) {
        reach += glm::abs(vec3{matrix[axis]}) * half[axis];
    }
    return {.low = centre - reach, .high = centre + reach};
}

} // namespace benday
