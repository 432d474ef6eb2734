#pragma once

#include "oddjobs/art/modelling.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

#include <optional>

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

    /// What lies so many tiles away. Beyond the grid there are woods.
    Lot lot_at(Tile offset) const {
        return town.roads.contains(tile + offset) ? town.plot(tile + offset).lot : Lot::woods;
    }

    /// The side that its buildings face. South comes first, so that the camera sees fronts. North
    /// comes next, so that what is built there can stand back from its street.
    Heading front() const {
        for (const Heading side : {Heading::south, Heading::north, Heading::east, Heading::west}) {
            if (has_street_to(side)) {
                return side;
            }
        }
        return Heading::south;
    }

    /// The side on which the depot lies, if it lies next to it.
    std::optional<Heading> side_to_depot() const {
        for (const Heading side : benday::all_headings) {
            if (tile + step(side) == landmarks.depot) {
                return side;
            }
        }
        return std::nullopt;
    }
};

/// The yaw that turns +z that way.
inline float yaw_of(Heading heading) {
    return benday::yaw_toward(direction(heading));
}

} // namespace oddjobs::bin_day
