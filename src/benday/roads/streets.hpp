#pragma once

#include "benday/geometry/path.hpp"
#include "benday/roads/endless_roads.hpp"

namespace benday {

/// The length of a chunk's side. Points in a chunk are measured from its centre.
constexpr float chunk_metres = 96;

/// The arms of a junction are straight and axis-aligned for this many metres from its hub.
constexpr float junction_reach = 12;

/// A street's centre line, from its chunk's hub (where the streets meet) out to one side. It meets
/// that side at a right angle.
struct Arm {
    Heading side = Heading::north;
    Path line;
};

/// The point of a street's centre line that is nearest to a given position.
struct StreetPoint {
    int arm = 0;
    float along = 0; ///< Metres from the hub.
    Pose pose;       ///< On the centre line, facing away from the hub.
    float gap = 0;   ///< Metres from `pose` to the given position.
};

/// The streets of one chunk, as cubic splines. Two arms join in one smooth curve, and three or four
/// make a junction.
class Streets {
public:
    Streets(const EndlessRoads& roads, Chunk chunk);

    const std::vector<Arm>& arms() const;
    bool is_junction() const;
    vec2 hub() const;

    /// The arm that leads to a side. That side must have a road.
    const Arm& arm(Heading side) const;

    StreetPoint nearest(vec2 point) const;

    /// The path in by one side and out by another, `offset` metres right of the centre line.
    Path lane(Heading from, Heading to, float offset) const;

private:
    std::vector<Arm> arms_;
};

} // namespace benday
