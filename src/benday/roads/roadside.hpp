#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/roads/streets.hpp"

namespace benday {

/// A plot beside a street, in coordinates along and across the street.
struct Spot {
    float along = 0;  ///< Metres along the street from the chunk's hub.
    float side = 1;   ///< 1 is to the right of someone who leaves the hub, and -1 to the left.
    float offset = 0; ///< Metres from the street's centre line to the plot's near edge.
    float width = 1;  ///< Along the street.
    float depth = 1;
};

/// The plot's rectangle, whose `forward` faces the street.
Footprint footprint_at(const Arm& arm, const Spot& spot);

/// Allocates the ground of one chunk, so that nothing overlaps a road or anything else.
class Roadside {
public:
    /// The streets must outlive this object.
    explicit Roadside(const Streets& streets);

    /// Reserves the rectangle and returns true if it is free, inside the chunk, and at least
    /// `clearance` metres from every street's centre line.
    bool claim(const Footprint& ground, float clearance);

    /// Keeps later claims off the rectangle, wherever it lies and whatever is there already.
    void reserve(const Footprint& ground);

private:
    const Streets& streets_;
    std::vector<Footprint> taken_;
};

} // namespace benday
