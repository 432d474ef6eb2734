#pragma once

#include "benday/core/fields.hpp"
#include "benday/roads/dijkstra.hpp"
#include "benday/roads/road_grid.hpp"

namespace benday {

/// A street tile, and a vehicle's heading as it enters that tile.
struct Leg {
    Tile tile{};
    Heading heading = Heading::north;

    bool operator==(const Leg&) const = default;

    /// The leg that follows if the vehicle leaves this one by `exit`.
    Leg then(Heading exit) const;

    BENDAY_FIELDS(tile, heading);
};

using Route = std::vector<Leg>;

/// The headings by which a vehicle may leave a leg, from left to right. It makes a U-turn only
/// where there is no other exit.
std::vector<Heading> exits(const RoadGrid& roads, Leg leg);

/// What it costs to cross a leg's tile and leave by `exit`, in hundredths of a tile. It is close to
/// the length of the lane track.
int crossing_cost(Leg leg, Heading exit);
int route_cost(std::span<const Leg> route);

/// A leg's index, from 0 to four times the grid's tile count, exclusive.
int leg_index(const RoadGrid& roads, Leg leg);

/// The cheapest routes from every tile to one goal, which must lie in the grid.
class Router {
public:
    Router(const RoadGrid& roads, Tile goal);

    Tile goal() const;

    /// The cost of reaching the goal. Empty if it cannot be reached, as from a loop that is driven
    /// the wrong way.
    std::optional<int> cost_from(Leg start) const;

    /// The legs from `start` to the goal, both included. Empty if there is no route.
    Route route_from(Leg start) const;

private:
    RoadGrid roads_;
    Tile goal_;
    ShortestPaths from_goal_;
};

} // namespace benday
