#include "benday/geometry/footprint.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// Half the length of the footprint's shadow on a unit axis.
float half_extent(const Footprint& footprint, vec2 axis) {
    const float along = std::abs(glm::dot(footprint.forward, axis));
    const float across = std::abs(glm::dot(right_of(footprint.forward), axis));
    return footprint.half_size.x * along + footprint.half_size.y * across;
}

} // namespace

vec2 Footprint::to_local(vec2 point) const {
    const vec2 offset = point - centre;
    return {glm::dot(offset, forward), glm::dot(offset, right_of(forward))};
}

vec2 Footprint::to_world(vec2 local) const {
    return centre + forward * local.x + right_of(forward) * local.y;
}

std::array<vec2, 4> Footprint::corners() const {
    return {to_world({half_size.x, half_size.y}), to_world({-half_size.x, half_size.y}),
            to_world({-half_size.x, -half_size.y}), to_world({half_size.x, -half_size.y})};
}

Footprint Footprint::grown(float margin) const {
    return {.centre = centre, .forward = forward, .half_size = half_size + margin};
}

bool Footprint::contains(vec2 point) const {
    const vec2 local = glm::abs(to_local(point));
    return local.x <= half_size.x && local.y <= half_size.y;
}

float Footprint::distance_to(vec2 point) const {
    const vec2 beyond = glm::abs(to_local(point)) - half_size;
    return glm::length(glm::max(beyond, vec2{0}));
}

bool Footprint::overlaps(const Footprint& other) const {
    const std::array axes{forward, right_of(forward), other.forward, right_of(other.forward)};
    return std::ranges::all_of(axes, [&](vec2 axis) {
        const float gap = std::abs(glm::dot(other.centre - centre, axis));
        return gap < half_extent(*this, axis) + half_extent(other, axis);
    });
}

bool Footprint::blocks(vec2 from, vec2 to) const {
    return overlaps({.centre = (from + to) / 2.0f,
                     .forward = direction_of(to - from),
                     .half_size = {glm::distance(from, to) / 2, 0}});
}

vec2 Footprint::push_out(vec2 point, float radius) const {
    vec2 local = to_local(point);
    const vec2 nearest = glm::clamp(local, -half_size, half_size);
    if (!within(local, nearest, radius)) {
        return point;
    }
    if (local != nearest) {
        return to_world(nearest + glm::normalize(local - nearest) * radius);
    }
    const vec2 depth = half_size - glm::abs(local);
    const int axis = depth.x < depth.y ? 0 : 1;
    local[axis] = std::copysign(half_size[axis] + radius, local[axis]);
    return to_world(local);
}

} // namespace benday
