#include "oddjobs/jobs/bin_day/town/town.hpp"

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bin_day/town/river.hpp"
#include "oddjobs/jobs/bin_day/town/street_plan.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Random;

constexpr int parks = 7;
constexpr int high_streets = 9;

bool is_in_town(const RoadGrid& roads, Tile tile) {
    const Tile nearest_edge = glm::min(tile, roads.size() - 1 - tile);
    return std::min(nearest_edge.x, nearest_edge.y) >= outskirts - 1;
}

/// Gives the lots in a square the new use.
void zone(Town& town, Tile corner, int side, Lot lot) {
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Tile tile = corner + Tile{column, row};
            if (town.roads.contains(tile) && town.plot(tile).lot == Lot::homes) {
                town.plots[town.roads.index_of(tile)].lot = lot;
            }
        }
    }
}

void zone_lots(Town& town) {
    const RoadGrid& roads = town.roads;
    std::vector<Tile> block_corners;
    std::vector<Tile> junctions;
    for (int index = 0; index < roads.tile_count(); ++index) {
        const Tile tile{index % roads.size().x, index / roads.size().x};
        if (roads.is_junction(tile)) {
            junctions.push_back(tile);
        }
        if (roads.is_road(tile)) {
            town.plots[index].lot = Lot::street;
        } else if (!is_in_town(roads, tile)) {
            town.plots[index].lot = Lot::woods;
        } else if (roads.leads(tile, Heading::north) && roads.leads(tile, Heading::west)) {
            block_corners.push_back(tile);
        }
    }

    Random random(town.seed, "lots");
    for (int park = 0; park < std::min<std::ptrdiff_t>(parks, std::ssize(block_corners) / 3);
         ++park) {
        zone(town, random.pick(block_corners), 2, Lot::park);
    }
    for (int high_street = 0;
         high_street < std::min<std::ptrdiff_t>(high_streets, std::ssize(junctions) / 3);
         ++high_street) {
        zone(town, random.pick(junctions) - 2, 5, Lot::shops);
    }
    for (const Tile junction : junctions) {
        if (random.percent(30)) {
            zone(town, junction - 1, 1, Lot::shops);
        }
    }
}

/// Most fields lie south of a lane, where houses would turn their backs to the camera.
void zone_fields(Town& town) {
    Random random(town.seed, "fields");
    for (int row = 0; row < town.roads.size().y; ++row) {
        for (int column = 0; column < town.roads.size().x; ++column) {
            const Tile tile{column, row};
            if (random.percent(town.roads.leads(tile, Heading::north) ? 55 : 33)) {
                zone(town, tile, 1, Lot::fields);
            }
        }
    }
}

Heading heading_between(Tile from, Tile to) {
    return *std::ranges::find(benday::all_headings, to - from, benday::step);
}

void dig_river(Town& town) {
    const std::vector<Tile> river = plan_river(town.roads, town.seed);
    Heading upstream = Heading::west;
    for (std::size_t index = 0; index < river.size(); ++index) {
        const Tile tile = river[index];
        const bool is_mouth = index + 1 == river.size();
        const Heading downstream =
            is_mouth ? Heading::east : heading_between(tile, river[index + 1]);
        Plot& plot = town.plots[town.roads.index_of(tile)];
        plot.river_sides = {upstream, downstream};
        if (plot.lot != Lot::street) {
            plot.lot = Lot::river;
        }
        upstream = opposite(downstream);
    }
}

void furnish_pavement(Town& town, Tile tile, Heading side, Random& random) {
    constexpr int at_kerb = 50;
    constexpr int at_back = 69;
    Plot& plot = town.plots[town.roads.index_of(tile)];
    const auto add = [&](Furniture kind, int along, int out) {
        const bool is_well = kind == Furniture::hydrant && town.place == Place::village;
        plot.fixtures.push_back({.kind = kind,
                                 .position = beside_road(town.roads, tile, side, along, out),
                                 .facing = opposite(side),
                                 .is_broad = is_well || kind == Furniture::bench});
    };

    // Lamps alternate from side to side along a street.
    const bool first_side = side == Heading::north || side == Heading::east;
    if (first_side == ((tile.x + tile.y) % 2 == 0)) {
        add(Furniture::lamp, 62, at_kerb);
    } else if (random.percent(55)) {
        add(Furniture::hydrant, 62, at_kerb + 3);
    }

    constexpr std::array extras{Furniture::postbox, Furniture::bench, Furniture::sign,
                                Furniture::tree};
    const Furniture extra = random.pick(extras);
    if (random.percent(45)) {
        add(extra, -62, extra == Furniture::sign ? at_kerb : at_back);
    }
}

void park_car(Town& town, Tile tile, Heading side, Random& random) {
    // Carts stand half on the verge, to leave room beside a lorry that drives in the middle.
    const int at_kerb = town.place == Place::village ? 38 : 34;
    const int along = random.between(-25, 25);
    if (random.percent(30)) {
        town.plots[town.roads.index_of(tile)].cars.push_back(
            {.centre = beside_road(town.roads, tile, side, along, at_kerb),
             .forward = direction(turned(side, -1)),
             .half_size = car_size / 2.0f});
    }
}

/// Keeps a disc out of the lots round the street tile that `from` is in.
vec2 keep_in_street(const RoadGrid& roads, vec2 from, vec2 wanted, float radius) {
    const Tile home = roads.tile_at(from);
    const Tile first = roads.tile_at(wanted - radius);
    const Tile last = roads.tile_at(wanted + radius);
    if (first == home && last == home) {
        return wanted;
    }
    if (!roads.is_road(roads.tile_at(wanted))) {
        const vec2 room{tile_size / 2 - radius};
        wanted = glm::clamp(wanted, roads.centre(home) - room, roads.centre(home) + room);
    }
    for (const Tile tile : {first, Tile{last.x, first.y}, Tile{first.x, last.y}, last}) {
        if (!roads.is_road(tile)) {
            const Footprint lot{.centre = roads.centre(tile), .half_size = vec2{tile_size / 2}};
            wanted = lot.push_out(wanted, radius);
        }
    }
    return wanted;
}

} // namespace

vec2 beside_road(const RoadGrid& roads, Tile tile, Heading side, int along, int out) {
    const Tile offset = step(turned(side, 1)) * along + step(side) * out;
    return roads.centre(tile) + vec2{offset} / 10.0f;
}

float Fixture::radius() const {
    return is_broad ? 0.55f : 0.25f;
}

bool Plot::has_river() const {
    return !river_sides.empty();
}

std::optional<Tile> Town::finish() const {
    const auto found = std::ranges::find(marks, Mark::finish, &MarkedTile::mark);
    return found == marks.end() ? std::nullopt : std::optional(found->tile);
}

bool Town::has_placed_work() const {
    return std::ranges::any_of(marks,
                               [](const MarkedTile& each) { return each.mark != Mark::finish; });
}

const Plot& Town::plot(Tile tile) const {
    return plots[roads.index_of(tile)];
}

std::vector<Footprint> Town::parked_cars() const {
    std::vector<Footprint> cars;
    for (const Plot& each : plots) {
        cars.insert(cars.end(), each.cars.begin(), each.cars.end());
    }
    return cars;
}

bool Town::has_wall_between(vec2 one, vec2 other) const {
    return std::ranges::any_of(plot(roads.tile_at(other)).walls,
                               [&](const Footprint& wall) { return wall.blocks(one, other); });
}

vec2 Town::keep_clear(vec2 from, vec2 wanted, float radius) const {
    // Cars and furniture stand well inside their tile, so one tile's are all that can touch.
    vec2 clear = keep_in_street(roads, from, wanted, radius);
    const vec2 in_street = clear;
    const Plot& here = plot(roads.tile_at(clear));
    for (const Footprint& car : here.cars) {
        clear = car.push_out(clear, radius);
    }
    for (const Footprint& wall : here.walls) {
        clear = wall.push_out(clear, radius);
    }
    for (const Fixture& fixture : here.fixtures) {
        const float reach = fixture.radius() + radius;
        if (benday::within(clear, fixture.position, reach)) {
            clear = fixture.position + benday::direction_of(clear - fixture.position) * reach;
        }
    }
    return keep_in_street(roads, in_street, clear, radius);
}

Town make_town(const std::string& seed, Place place) {
    return build_town(seed, place, plan_streets(seed));
}

Town build_town(const std::string& seed, Place place, RoadGrid roads) {
    Town town{.seed = seed, .place = place, .roads = std::move(roads)};
    town.plots.resize(town.roads.tile_count());
    zone_lots(town);
    if (place == Place::village) {
        zone_fields(town);
        dig_river(town);
    }

    Random furniture(seed, "furniture");
    Random cars(seed, "cars");
    for (const Tile tile : town.roads.road_tiles()) {
        if (town.roads.shape(tile) != RoadShape::straight || town.plot(tile).has_river()) {
            continue;
        }
        for (const Heading side : benday::all_headings) {
            if (!town.roads.leads(tile, side)) {
                furnish_pavement(town, tile, side, furniture);
                park_car(town, tile, side, cars);
            }
        }
    }
    return town;
}

} // namespace oddjobs::bin_day
