#pragma once

#include "benday/geometry/vectors.hpp"

#include <span>

namespace benday {

/// One segment of a leg or a tentacle.
struct Bone {
    float length = 1;

    /// The most that the joint at the bone's start may bend, as the tangent of half the angle: 1 is
    /// a right angle. A negative limit bends the other way, for an S. The first bone's joint is an
    /// unlimited ball joint.
    float limit = 0.4f;
};

/// Where a limb starts and what it reaches for.
struct Reach {
    vec3 root{};
    vec3 target{};
    vec3 bulge{0, 1, 0}; ///< The pole vector: the side toward which the knees point.
};

/// Inverse kinematics. Fills `joints` from the root to the tip, and needs one more element there
/// than there are bones. Every joint bends by the same fraction of its limit, in one plane, so a
/// limb never flickers between poses. If the target is too far, or nearer than the limits allow,
/// the tip lies on the line toward it. It calls no trigonometry, so deterministic game rules may
/// use it.
void solve_limb(std::span<const Bone> bones, const Reach& reach, std::span<vec3> joints);

} // namespace benday
