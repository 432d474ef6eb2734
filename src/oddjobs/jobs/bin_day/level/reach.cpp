#include "oddjobs/jobs/bin_day/level/reach.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::bin_day {
namespace {

using benday::Leg;

constexpr double never = std::numeric_limits<double>::infinity();

/// Of the cheapest way onto each tile.
std::vector<double> costs_from(const RoadGrid& roads, Leg start) {
    benday::Graph graph(4 * roads.tile_count());
    for (const Tile tile : roads.road_tiles()) {
        for (const Heading heading : benday::all_headings) {
            const Leg leg{tile, heading};
            for (const Heading exit : exits(roads, leg)) {
                if (roads.leads(tile, exit)) {
                    graph.add_edge(leg_index(roads, leg), leg_index(roads, leg.then(exit)),
                                   crossing_cost(leg, exit));
                }
            }
        }
    }
    const benday::ShortestPaths paths = dijkstra(graph, std::array{leg_index(roads, start)});
    std::vector<double> costs(roads.tile_count(), never);
    for (const Tile tile : roads.road_tiles()) {
        double& cost = costs[roads.index_of(tile)];
        for (const Heading heading : benday::all_headings) {
            cost = std::min(cost, paths.costs[leg_index(roads, {tile, heading})]);
        }
    }
    return costs;
}

} // namespace

Reach::Reach(const Town& town, const Tuning& tuning) {
    const RoadGrid& roads = town.roads;
    if (!town.depot || roads.road_neighbours(*town.depot) != 1) {
        fault = town.depot ? MapFault::depot_not_at_end : MapFault::no_depot;
        return;
    }
    const Tile depot = *town.depot;
    start = {depot, *std::ranges::find_if(benday::all_headings,
                                          [&](Heading way) { return roads.leads(depot, way); })};

    const std::vector<double> costs = costs_from(roads, start);
    double farthest = 0;
    for (const Tile tile : roads.road_tiles()) {
        const double cost = costs[roads.index_of(tile)];
        const bool has_room =
            roads.shape(tile) == RoadShape::straight && town.plot(tile).cars.empty();
        if (cost == never) {
            unreachable.push_back(tile);
        } else if (has_room && cost <= tuning.route.longest_direct) {
            goals.push_back(tile);
            farthest = std::max(farthest, cost);
        }
    }
    if (const std::optional<Tile> finish = town.finish()) {
        std::erase_if(goals, [&](Tile tile) {
            return tile != *finish || costs[roads.index_of(tile)] < 100.0 * shortest_own_round;
        });
        fault = goals.empty() ? std::optional(MapFault::unfit_finish) : std::nullopt;
        return;
    }
    const double nearest = std::max(std::min<double>(tuning.route.shortest, 0.7 * farthest),
                                    100.0 * shortest_own_round);
    std::erase_if(goals, [&](Tile tile) { return costs[roads.index_of(tile)] < nearest; });
    if (goals.empty()) {
        fault = MapFault::too_small;
    }
}

Town with_room_for_goal(Town town, const Tuning& tuning) {
    const Reach reach(town, tuning);
    if (reach.fault != MapFault::too_small) {
        return town;
    }
    const std::vector<double> costs = costs_from(town.roads, reach.start);
    std::optional<int> farthest;
    for (const Tile tile : town.roads.road_tiles()) {
        const int index = town.roads.index_of(tile);
        if (town.roads.shape(tile) == RoadShape::straight &&
            costs[index] <= tuning.route.longest_direct &&
            (!farthest || costs[index] > costs[*farthest])) {
            farthest = index;
        }
    }
    if (farthest) {
        town.plots[*farthest].cars.clear();
    }
    return town;
}

} // namespace oddjobs::bin_day
