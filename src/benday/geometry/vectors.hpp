#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace benday {

// Space is in metres: x runs east, y up and z south. A vec2 on the ground is (x, z). Nothing here
// calls trigonometry, so deterministic game rules may use all of it.

using glm::ivec2;
using glm::vec2;
using glm::vec3;

inline vec3 raised(vec2 ground, float height = 0) {
    return {ground.x, height, ground.y};
}

inline vec2 on_ground(vec3 point) {
    return {point.x, point.z};
}

/// The direction to the right of someone who faces `forward`.
inline vec2 right_of(vec2 forward) {
    return {-forward.y, forward.x};
}

/// The unit vector along `offset`, or `otherwise` if its length is nearly zero.
inline vec2 direction_of(vec2 offset, vec2 otherwise = {1, 0}) {
    constexpr float shortest = 1e-4f;
    const float length = glm::length(offset);
    return length > shortest ? offset / length : otherwise;
}

inline vec2 limited(vec2 offset, float longest) {
    const float length = glm::length(offset);
    return length > longest ? offset * (longest / length) : offset;
}

inline bool within(vec2 one, vec2 other, float distance) {
    const vec2 gap = one - other;
    return glm::dot(gap, gap) <= distance * distance;
}

} // namespace benday
