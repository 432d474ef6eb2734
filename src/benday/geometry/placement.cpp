#include "benday/geometry/placement.hpp"

#include <glm/ext/matrix_transform.hpp>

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

} // namespace benday
