#pragma once

#include "benday/geometry/vectors.hpp"

#include <span>

namespace benday {

/// One part of a leg or a tentacle.
struct Bone {
    float length = 1;

    /// The most that the joint at its start may bend, as the tangent of half the angle: 1 is a
    /// right angle. A negative limit bends the other way, for an S. The first bone's joint is a
    /// free ball.
    float limit = 0.4f;
};

/// Where a limb starts and what it reaches for.
struct Reach {
    vec3 root{};
    vec3 target{};
    vec3 bulge{0, 1, 0}; ///< The side toward which its knees point.
};

/// Inverse kinematics. Fills `joints`, which has one more place than there are bones, from the root
/// to the tip. Every joint bends by the same share of its limit, in one plane, so there is nothing
/// to converge, and a limb never flickers between poses. If the target is too far, or nearer than
/// the limits allow, the tip lies on the line to it. It calls no trigonometry, so rules may use it.
void solve_limb(std::span<const Bone> bones, const Reach& reach, std::span<vec3> joints);

} // namespace benday
