#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/geometry/mesh.hpp"

namespace oddjobs::sundae_drive {

/// How high the houses round an eye reach in each direction, for leaving out what they hide.
class Roofline {
public:
    explicit Roofline(benday::vec3 eye);

    /// A box that stands on the ground and that nothing shows through.
    void add_wall(const benday::Footprint& ground, float height);

    /// May say no to a box that is only just hidden.
    bool hides(const benday::Bounds& bounds) const;

private:
    static constexpr int directions = 720;

    /// The wall that looks tallest in one direction.
    struct Cover {
        float slope = 0;  ///< Metres over the eye, for each metre away.
        float metres = 0; ///< To its far side.
    };

    /// The first and last of the directions that the corners lie in. They may run past either end.
    benday::vec2 fan_of(const std::array<benday::vec2, 4>& corners, benday::vec2 middle) const;

    benday::vec3 eye_;
    std::array<Cover, directions> covers_{};
};

} // namespace oddjobs::sundae_drive
