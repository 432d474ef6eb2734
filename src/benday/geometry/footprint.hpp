#pragma once

#include "benday/geometry/vectors.hpp"

#include <array>

namespace benday {

/// A rectangle on the ground, turned any way.
struct Footprint {
    vec2 centre{};
    vec2 forward{1, 0}; ///< A unit vector.
    vec2 half_size{};   ///< Along `forward`, and across it.

    /// A point as (metres ahead of the centre, metres to its right), and back.
    vec2 to_local(vec2 point) const;
    vec2 to_world(vec2 local) const;

    /// In order round the rectangle.
    std::array<vec2, 4> corners() const;

    Footprint grown(float margin) const;
    bool contains(vec2 point) const;

    /// 0 for a point inside.
    float distance_to(vec2 point) const;

    bool overlaps(const Footprint& other) const;

    /// Whether the straight line between two points passes through it.
    bool blocks(vec2 from, vec2 to) const;

    /// The nearest place to `point` at which a disc of `radius` is clear of it.
    vec2 push_out(vec2 point, float radius) const;
};

} // namespace benday
