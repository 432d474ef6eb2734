#pragma once

#include "benday/geometry/footprint.hpp"

namespace benday {

/// An arcade car on flat ground.
struct Vehicle {
    vec2 position{};
    vec2 forward{1, 0}; ///< A unit vector.
    vec2 velocity{};
    vec2 half_size{2, 1}; ///< Along `forward`, and across it.
    float steering = 0;   ///< Of the front wheels, from -1, left, to 1.

    Footprint footprint() const;

    /// Metres a second along `forward`, so it is negative in reverse.
    float speed() const;
};

} // namespace benday
