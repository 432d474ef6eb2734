#include "oddjobs/jobs/bin_day/town/river.hpp"

#include "benday/core/random.hpp"
#include "benday/roads/dijkstra.hpp"
#include "oddjobs/jobs/bin_day/town/town.hpp"

namespace oddjobs::bin_day {
namespace {

/// Two ridges reach in from opposite edges, and the water has to go round them.
bool is_on_ridge(const RoadGrid& roads, Tile tile) {
    const Tile size = roads.size();
    const int gap = size.x / 4;
    if (tile.y == size.y / 3) {
        return tile.x < size.x - gap;
    }
    return tile.y == 2 * size.y / 3 && tile.x >= gap;
}

bool may_hold_water(const RoadGrid& roads, Tile tile) {
    const RoadShape shape = roads.shape(tile);
    return roads.contains(tile) && !is_on_ridge(roads, tile) &&
           (shape == RoadShape::none || shape == RoadShape::straight);
}

/// Water is drawn along streets, where it is seen, and away from dead ends, where yards may stand.
int cost_of(const RoadGrid& roads, Tile tile, benday::Random& random) {
    constexpr int out_of_sight = 8;
    constexpr int through_yard = 40;
    int cost = random.between(4, 12);
    if (roads.road_neighbours(tile) == 0) {
        cost += out_of_sight;
    }
    for (const Heading side : benday::all_headings) {
        if (!roads.is_road(tile) && roads.shape(tile + step(side)) == RoadShape::dead_end) {
            cost += through_yard;
        }
    }
    return cost;
}

Tile tile_numbered(const RoadGrid& roads, int index) {
    return {index % roads.size().x, index / roads.size().x};
}

} // namespace

std::vector<Tile> plan_river(const RoadGrid& roads, std::string_view seed) {
    benday::Random random(seed, "river");
    benday::Graph slopes(roads.tile_count());
    for (int index = 0; index < roads.tile_count(); ++index) {
        const Tile tile = tile_numbered(roads, index);
        const int cost = cost_of(roads, tile, random);
        for (const Heading side : benday::all_headings) {
            const Tile next = tile + step(side);
            const bool runs_down_street = roads.is_road(tile) && roads.is_road(next);
            if (may_hold_water(roads, tile) && may_hold_water(roads, next) && !runs_down_street) {
                slopes.add_edge(index, roads.index_of(next), cost);
            }
        }
    }

    const Tile last = roads.size() - 1;
    const int source = roads.index_of({0, random.between(3, 7)});
    const int mouth = roads.index_of({last.x, last.y - random.between(3, 7)});
    const std::vector<int> path = dijkstra(slopes, std::array{source}, mouth).path_to(mouth);
    std::vector<Tile> river;
    river.reserve(path.size());
    for (const int index : path) {
        river.push_back(tile_numbered(roads, index));
    }
    return river;
}

} // namespace oddjobs::bin_day
