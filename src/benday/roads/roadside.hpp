#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/roads/streets.hpp"

namespace benday {

/// A place by a street's offset and tangent.
struct Spot {
    float along = 0;  ///< Metres from the hub.
    float side = 1;   ///< 1 is to the right of someone who leaves the hub, and -1 to the left.
    float offset = 0; ///< From the middle line to its near edge.
    float width = 1;  ///< Along the street.
    float depth = 1;
};

/// Its `forward` faces the street.
Footprint footprint_at(const Arm& arm, const Spot& spot);

/// Hands out the ground of one chunk, so that nothing stands on a road or on anything else.
class Roadside {
public:
    /// The streets must outlive it.
    explicit Roadside(const Streets& streets);

    /// Takes the ground if it is free, inside the chunk, and so many metres from every middle line.
    bool claim(const Footprint& ground, float clearance);

private:
    const Streets& streets_;
    std::vector<Footprint> taken_;
};

} // namespace benday
