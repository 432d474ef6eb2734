#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/roads/road_grid.hpp"

#include <optional>
#include <string>
#include <vector>

namespace oddjobs::bin_day {

using benday::Footprint;
using benday::Heading;
using benday::RoadGrid;
using benday::RoadShape;
using benday::Tile;
using benday::vec2;

/// A street tile is a road with a pavement on each side. Metres.
constexpr float tile_size = 15;
constexpr float road_half_width = 4.5f;
constexpr float pavement_width = 3;
constexpr float turning_circle_radius = 6.4f;

constexpr vec2 car_size{4.2f, 1.9f};

/// A place `out` from a tile's middle toward `side`, and `along` the street. Both are whole
/// decimetres, so that a layout is the same on every machine.
vec2 beside_road(const RoadGrid& roads, Tile tile, Heading side, int along, int out);

/// What stands on a tile that is no street. The crew never leave the streets.
enum class Lot { street, homes, shops, park, woods, fields, river, railway };

/// The village has its own for each: a torch for a lamp, a well for a hydrant, and so on.
enum class Furniture { lamp, hydrant, postbox, bench, sign, tree };

/// Something fixed to the pavement.
struct Fixture {
    Furniture kind = Furniture::lamp;
    vec2 position{};
    Heading facing = Heading::south; ///< Toward the road.
    bool is_broad = false;           ///< Like a bench or a well, and unlike a post.

    /// People cannot come nearer to its middle than this, in metres.
    float radius() const;
};

/// One tile's contents.
struct Plot {
    Lot lot = Lot::homes;
    std::vector<Fixture> fixtures;
    std::vector<Footprint> cars; ///< Or carts.
    /// A day's hedges and fences. They stop feet and hands, and not throws.
    std::vector<Footprint> walls;

    /// The sides by which the river comes and goes, or none. A street that has them is a bridge.
    std::vector<Heading> river_sides;

    bool has_river() const;
};

enum class Place { town, village };

/// What a player may put on a street of their map.
enum class Mark { finish, bins, skip, fire, raccoon };

struct MarkedTile {
    Tile tile{};
    Mark mark = Mark::finish;

    bool operator==(const MarkedTile&) const = default;
};

/// The streets and all that stands in them for good. It depends on the seed and the place, or a
/// map.
struct Town {
    std::string seed;
    Place place = Place::town;
    RoadGrid roads;
    std::vector<Plot> plots;   ///< By `RoadGrid::index_of`.
    std::optional<Tile> depot; ///< Where a player has put it. Otherwise each level picks its own.
    std::vector<MarkedTile> marks;

    std::optional<Tile> finish() const;
    /// Whether a player has placed the work, which is then all that there is.
    bool has_placed_work() const;
    /// The tile must lie in the grid.
    const Plot& plot(Tile tile) const;

    std::vector<Footprint> parked_cars() const;
    /// For two places that are close together.
    bool has_wall_between(vec2 one, vec2 other) const;

    /// The nearest place at which a disc of `radius` is in a street and clear of its furniture,
    /// cars and walls. `from` is a place nearby that is known to be in a street.
    vec2 keep_clear(vec2 from, vec2 wanted, float radius) const;
};

Town make_town(const std::string& seed, Place place = Place::town);

/// Zones and furnishes any streets.
Town build_town(const std::string& seed, Place place, RoadGrid roads);

} // namespace oddjobs::bin_day
