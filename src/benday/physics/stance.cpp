#include "benday/physics/rigids.hpp"

namespace benday {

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

} // namespace benday
