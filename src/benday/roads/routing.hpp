#pragma once

#include "benday/roads/dijkstra.hpp"
#include "benday/roads/road_grid.hpp"

namespace benday {

/// A street tile, and the way that a vehicle is heading as it comes onto it.
struct Leg {
    Tile tile{};
    Heading heading = Heading::north;

    bool operator==(const Leg&) const = default;

    /// The leg that follows if the vehicle leaves this one by `exit`.
    Leg then(Heading exit) const;
};

using Route = std::vector<Leg>;

/// The ways on from a leg, from left to right. A vehicle turns back only where there is no other.
std::vector<Heading> exits(const RoadGrid& roads, Leg leg);

/// What it costs to cross a leg's tile and leave by `exit`, in hundredths of a tile. It is close to
/// the length of the lane track.
int crossing_cost(Leg leg, Heading exit);
int route_cost(std::span<const Leg> route);

/// Numbers the legs of a grid from 0 to 4 x its tiles.
int leg_index(const RoadGrid& roads, Leg leg);

/// The cheapest way to one goal from everywhere.
class Router {
public:
    Router(const RoadGrid& roads, Tile goal);

    Tile goal() const;

    /// Empty where the goal cannot be reached, as from a ring that is driven the wrong way.
    std::optional<int> cost_from(Leg start) const;

    /// From `start` to the goal, both included. Empty if there is no way.
    Route route_from(Leg start) const;

private:
    RoadGrid roads_;
    Tile goal_;
    ShortestPaths from_goal_;
};

} // namespace benday
