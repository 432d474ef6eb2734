#pragma once

#include "benday/geometry/path.hpp"
#include "benday/roads/endless_roads.hpp"

namespace benday {

/// The side of a chunk. Points in one are measured from its middle.
constexpr float chunk_metres = 96;

/// The arms of a junction run straight and square for so far from its hub.
constexpr float junction_reach = 12;

/// A street's middle line, from its chunk's hub out to one side. It meets that side at a right
/// angle.
struct Arm {
    Heading side = Heading::north;
    Path line;
};

/// The nearest point of a middle line to somewhere.
struct StreetPoint {
    int arm = 0;
    float along = 0; ///< Metres from the hub.
    Pose pose;       ///< It faces away from the hub.
    float gap = 0;   ///< Metres from there.
};

/// The streets of one chunk, as cubic splines. Two arms run on into each other in one smooth curve;
/// three or four make a junction.
class Streets {
public:
    Streets(const EndlessRoads& roads, Chunk chunk);

    const std::vector<Arm>& arms() const;
    bool is_junction() const;
    vec2 hub() const;

    /// The side must have one.
    const Arm& arm(Heading side) const;

    StreetPoint nearest(vec2 point) const;

    /// The way in by one side and out by another, `offset` metres right of the middle line.
    Path lane(Heading from, Heading to, float offset) const;

private:
    std::vector<Arm> arms_;
};

} // namespace benday
