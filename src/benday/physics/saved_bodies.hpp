#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/vectors.hpp"

#include <array>
#include <vector>

namespace benday {

// These are the plain values in which `Rigids` keeps all that one step leaves to the next.

/// Bullet holds a rotation as a matrix, which a quaternion would not give back to the last bit.
struct SavedTransform {
    std::array<vec3, 3> rows{};
    vec3 origin{};

    BENDAY_FIELDS(rows, origin);
};

struct SavedBody {
    int number = 0;
    SavedTransform transform;
    SavedTransform interpolation; ///< Where a steered body is coming from.
    vec3 velocity{};
    vec3 spin{};
    std::vector<int> triggers; ///< The triggers that the last step left the body in.

    BENDAY_FIELDS(number, transform, interpolation, velocity, spin, triggers);
};

/// A point of contact between two bodies, with the impulses that warm-start the next step.
struct SavedContact {
    int one = 0;
    int other = 0;
    vec3 on_one{}; ///< In that body's own space, as is the next.
    vec3 on_other{};
    vec3 normal{};
    float distance = 0;
    float friction = 0;
    float restitution = 0;
    float impulse = 0;
    vec2 friction_impulse{};
    int lifetime = 0;

    BENDAY_FIELDS(one, other, on_one, on_other, normal, distance, friction, restitution, impulse,
                  friction_impulse, lifetime);
};

} // namespace benday
