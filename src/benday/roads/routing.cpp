#include "benday/roads/routing.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>

namespace benday {
namespace {

constexpr int headings = 4;

Leg leg_at(const RoadGrid& roads, int index) {
    const int tile = index / headings;
    return {.tile = {tile % roads.size().x, tile / roads.size().x},
            .heading = static_cast<Heading>(index % headings)};
}

/// Every edge runs against the traffic, so that one search from the goal serves every start.
Graph backward_graph(const RoadGrid& roads) {
    Graph graph(roads.tile_count() * headings);
    for (const Tile tile : roads.road_tiles()) {
        for (const Heading heading : all_headings) {
            const Leg leg{tile, heading};
            for (const Heading exit : exits(roads, leg)) {
                graph.add_edge(leg_index(roads, leg.then(exit)), leg_index(roads, leg),
                               crossing_cost(leg, exit));
            }
        }
    }
    return graph;
}

} // namespace

Leg Leg::then(Heading exit) const {
    return {.tile = tile + step(exit), .heading = exit};
}

std::vector<Heading> exits(const RoadGrid& roads, Leg leg) {
    std::vector<Heading> ways;
    for (const int quarters : {-1, 0, 1}) {
        if (roads.leads(leg.tile, turned(leg.heading, quarters))) {
            ways.push_back(turned(leg.heading, quarters));
        }
    }
    if (ways.empty() && roads.leads(leg.tile, opposite(leg.heading))) {
        ways.push_back(opposite(leg.heading));
    }
    return ways;
}

int crossing_cost(Leg leg, Heading exit) {
    constexpr int straight = 100;
    constexpr int right_turn = 82;
    constexpr int left_turn = 102;
    constexpr int turning_circle = 180;
    if (exit == leg.heading) {
        return straight;
    }
    if (exit == opposite(leg.heading)) {
        return turning_circle;
    }
    return exit == turned(leg.heading, 1) ? right_turn : left_turn;
}

int route_cost(std::span<const Leg> route) {
    int cost = 0;
    for (std::size_t next = 1; next < route.size(); ++next) {
        cost += crossing_cost(route[next - 1], route[next].heading);
    }
    return cost;
}

int leg_index(const RoadGrid& roads, Leg leg) {
    return roads.index_of(leg.tile) * headings + static_cast<int>(leg.heading);
}

Router::Router(const RoadGrid& roads, Tile goal) : roads_(roads), goal_(goal) {
    BENDAY_ASSERT(roads.contains(goal));
    std::vector<int> arrivals;
    arrivals.reserve(headings);
    for (const Heading heading : all_headings) {
        arrivals.push_back(leg_index(roads, {goal, heading}));
    }
    from_goal_ = dijkstra(backward_graph(roads), arrivals);
}

Tile Router::goal() const {
    return goal_;
}

std::optional<int> Router::cost_from(Leg start) const {
    const int node = leg_index(roads_, start);
    if (!from_goal_.reaches(node)) {
        return std::nullopt;
    }
    return static_cast<int>(from_goal_.costs[node]);
}

Route Router::route_from(Leg start) const {
    Route route;
    for (const int node : from_goal_.path_to(leg_index(roads_, start))) {
        route.push_back(leg_at(roads_, node));
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace benday
