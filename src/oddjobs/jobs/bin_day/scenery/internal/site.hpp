#pragma once

#include "oddjobs/art/modelling.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

namespace oddjobs::bin_day {

using benday::Colour;
using benday::MeshBuilder;
using benday::Placement;
using benday::raised;
using benday::Random;
using benday::rectangle_points;
using benday::Surface;
using benday::Thing;
using benday::vec3;

constexpr float half_tile = tile_size / 2;

/// One tile that is being built.
struct Site {
    const Town& town;
    const Landmarks& landmarks;
    Tile tile;
    Random& random;

    bool has_street_to(Heading side) const {
        return town.roads.is_road(tile + step(side));
    }
};

/// The yaw that turns +z that way.
inline float yaw_of(Heading heading) {
    return benday::yaw_toward(direction(heading));
}

} // namespace oddjobs::bin_day
