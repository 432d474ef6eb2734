#include "benday/geometry/limb.hpp"

#include "benday/core/assert.hpp"

namespace benday {
namespace {

/// Clockwise, by the angle whose half has that tangent.
vec2 turned(vec2 direction, float half_tangent) {
    const float squared = half_tangent * half_tangent;
    return (direction * (1 - squared) - right_of(direction) * (2 * half_tangent)) / (1 + squared);
}

/// Lays the limb out flat from the origin, bent by a share of its limits, and returns its tip.
template <typename Visit>
vec2 lay_out(std::span<const Bone> bones, float share, const Visit& visit) {
    vec2 direction{1, 0};
    vec2 point{};
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        direction = bone == 0 ? direction : turned(direction, bones[bone].limit * share);
        point += direction * bones[bone].length;
        visit(bone + 1, point);
    }
    return point;
}

/// The least bend that brings the tip in to that distance or, if none does, the one that comes
/// nearest. A long limb can curl so far that its tip moves out again, so it looks in steps first.
float share_for(std::span<const Bone> bones, float distance) {
    constexpr int steps = 8;
    constexpr int halvings = 13;
    const auto span_at = [&](float share) {
        return glm::length(lay_out(bones, share, [](std::size_t /*joint*/, vec2 /*point*/) {}));
    };
    float shortest = span_at(0);
    float best = 0;
    for (int step = 1; step <= steps && shortest > distance; ++step) {
        const float share = static_cast<float>(step) / steps;
        const float span = span_at(share);
        if (span < shortest) {
            shortest = span;
            best = share;
        }
    }
    if (best == 0 || shortest > distance) {
        return best;
    }
    float too_little = best - 1.0f / steps;
    for (int halving = 0; halving < halvings; ++halving) {
        const float middle = (too_little + best) / 2;
        (span_at(middle) > distance ? too_little : best) = middle;
    }
    return best;
}

vec3 square_to(vec3 axis, vec3 wanted) {
    for (const vec3 tried : {wanted, vec3{0, 1, 0}}) {
        const vec3 aside = tried - axis * glm::dot(tried, axis);
        if (glm::length(aside) > 1e-2f) {
            return glm::normalize(aside);
        }
    }
    return glm::normalize(glm::cross(axis, vec3{0, 0, 1}));
}

} // namespace

void solve_limb(std::span<const Bone> bones, const Reach& reach, std::span<vec3> joints) {
    BENDAY_ASSERT(joints.size() > bones.size());
    const float distance = glm::distance(reach.root, reach.target);
    const vec3 toward = distance > 1e-5f ? (reach.target - reach.root) / distance : vec3{1, 0, 0};
    const vec3 aside = square_to(toward, reach.bulge);
    const float share = share_for(bones, distance);
    const vec2 chord =
        direction_of(lay_out(bones, share, [](std::size_t /*joint*/, vec2 /*point*/) {}));

    joints.front() = reach.root;
    lay_out(bones, share, [&](std::size_t joint, vec2 point) {
        joints[joint] =
            reach.root + toward * glm::dot(point, chord) + aside * glm::dot(point, right_of(chord));
    });
}

} // namespace benday
