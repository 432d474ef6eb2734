#include "benday/scene/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace benday {

vec2 Rect::centre() const {
    return corner + size / 2.0f;
}

bool Rect::contains(vec2 point) const {
    return glm::clamp(point, corner, corner + size) == point;
}

bool Rect::overlaps(const Rect& other) const {
    const vec2 gap = glm::abs(centre() - other.centre());
    const vec2 reach = (size + other.size) / 2.0f;
    return gap.x < reach.x && gap.y < reach.y;
}

float Camera::near_plane() const {
    constexpr float most_metres = 4;
    return nearest > 0 ? nearest : std::min(glm::distance(eye, target) / 10, most_metres);
}

mat4 Camera::view() const {
    return glm::lookAt(eye, target, up);
}

mat4 Camera::view_projection(float aspect) const {
    if (orthographic_height > 0) {
        const vec2 half = vec2{aspect, 1} * (orthographic_height / 2);
        return glm::ortho(-half.x, half.x, -half.y, half.y, near_plane(), farthest) * view();
    }
    return glm::perspective(glm::radians(field_of_view), aspect, near_plane(), farthest) * view();
}

vec2 Camera::project(vec3 point, const Rect& area) const {
    const glm::vec4 clip = view_projection(area.size.x / area.size.y) * glm::vec4{point, 1};
    // A point behind the eye lands far out on its own side, not mirrored.
    constexpr float least_depth = 0.01f;
    const vec2 from_centre = vec2{clip.x, -clip.y} / std::max(clip.w, least_depth);
    return area.centre() + from_centre * area.size / 2.0f;
}

Orbit Orbit::through(vec3 eye, vec3 target) {
    constexpr float steepest = 89.9f;
    const vec3 away = eye - target;
    const float pitch = glm::degrees(std::atan2(away.y, glm::length(on_ground(away))));
    return {.target = target,
            .distance = glm::length(away),
            .pitch = glm::clamp(pitch, -steepest, steepest),
            .yaw = yaw_toward(on_ground(away))};
}

vec3 Orbit::eye() const {
    const Placement swung{.at = target, .yaw = yaw, .pitch = -pitch};
    return transform_point(swung.matrix(), {0, 0, distance});
}

Frustum::Frustum(const mat4& view_projection) {
    const mat4 rows = glm::transpose(view_projection);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
               rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
}

bool Frustum::touches(const Bounds& bounds) const {
    const vec3 centre = (bounds.low + bounds.high) / 2.0f;
    const vec3 half = (bounds.high - bounds.low) / 2.0f;
    return std::ranges::all_of(planes_, [&](const glm::vec4& plane) {
        const vec3 normal{plane};
        return glm::dot(normal, centre) + plane.w + glm::dot(glm::abs(normal), half) >= 0;
    });
}

} // namespace benday
