#pragma once

#include "benday/roads/routing.hpp"
#include "oddjobs/jobs/bin_day/level/work.hpp"

namespace oddjobs::bin_day {

using benday::Leg;
using benday::Route;

bool passes(std::span<const Leg> route, Tile tile);

/// The work on a route's tiles, but for prizes. A street that is driven twice counts once.
WorkCount work_along(std::span<const Leg> route, std::span<const Spot> spots);

/// Every way to the goal that crosses no tile twice and costs no more than `longest`. In a maze of
/// streets it stops early, with some of them.
std::vector<Route> all_routes(const RoadGrid& roads, const benday::Router& router, Leg start,
                              int longest);

struct RouteQuery {
    Leg start;
    WorkCount demand;
    int longest = 0; ///< As a route cost.
};

struct RouteFinding {
    Route route;      ///< Empty if there is none.
    int extended = 0; ///< How many partial routes the search carried on from.
};

/// The shortest route to the goal that the levers can choose and that passes the work demanded.
///
/// Partial routes are tried in order of their least possible length. One is dropped if it cannot
/// reach the goal within `longest`, or if another came to the same leg no later and with no less of
/// each demanded kind. That bounds the search by legs times distinct tallies. The price is that it
/// may miss a route that doubles back over streets which the kept one had already used.
RouteFinding find_viable_route(const RoadGrid& roads, const benday::Router& router,
                               std::span<const Spot> spots, const RouteQuery& query);

/// The ways out of the dead ends from which the drive to the goal costs at least `shortest`.
std::vector<Leg> depots_for(const RoadGrid& roads, const benday::Router& router, int shortest);

} // namespace oddjobs::bin_day
