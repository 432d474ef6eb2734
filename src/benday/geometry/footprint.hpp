#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/vectors.hpp"

#include <array>

namespace benday {

/// An oriented rectangle on the ground.
struct Footprint {
    vec2 centre{};
    vec2 forward{1, 0}; ///< A unit vector.
    vec2 half_size{};   ///< Along `forward`, and across it.

    /// Convert a point to local coordinates (metres ahead of the centre, metres to its right), and
    /// back.
    vec2 to_local(vec2 point) const;
    vec2 to_world(vec2 local) const;

    /// The corners, in order round the rectangle.
    std::array<vec2, 4> corners() const;

    Footprint grown(float margin) const;
    bool contains(vec2 point) const;

    /// The distance from the rectangle, which is 0 for a point inside it.
    float distance_to(vec2 point) const;

    bool overlaps(const Footprint& other) const;

    /// Whether the segment between two points passes through the rectangle.
    bool blocks(vec2 from, vec2 to) const;

    /// The position nearest to `point` at which a disc of `radius` does not overlap the rectangle.
    vec2 push_out(vec2 point, float radius) const;

    BENDAY_FIELDS(centre, forward, half_size);
};

} // namespace benday
