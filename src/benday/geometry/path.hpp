#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/vectors.hpp"

#include <span>
#include <vector>

namespace benday {

struct Pose {
    vec2 position{};
    vec2 forward{1, 0}; ///< A unit vector.

    BENDAY_FIELDS(position, forward);
};

/// A quadratic Bézier curve.
struct Bezier {
    vec2 start{};
    vec2 control{};
    vec2 end{};

    /// `t` runs from 0 at the start to 1 at the end.
    Pose at(float t) const;
};

/// A polyline on the ground, which is sampled by the distance along it.
class Path {
public:
    /// Needs at least one pose.
    explicit Path(std::span<const Pose> poses);

    const std::vector<vec2>& points() const;
    float length() const;

    /// The pose at a distance, which is clamped to the path. Directions are interpolated between
    /// points.
    Pose at(float distance) const;

    /// The distance along the path at which it comes closest to `point`.
    float nearest(vec2 point) const;

    BENDAY_FIELDS(points_, directions_, distances_);

private:
    std::vector<vec2> points_;
    std::vector<vec2> directions_;
    std::vector<float> distances_;
};

/// Rounds each corner with a Bézier curve between the midpoints of its two sides. The result keeps
/// both ends and their directions, and its points are at most `spacing` apart. Needs at least two
/// corners.
Path smooth_path(std::span<const vec2> corners, float spacing);

} // namespace benday
