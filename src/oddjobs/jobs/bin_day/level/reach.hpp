#pragma once

#include "benday/roads/routing.hpp"
#include "oddjobs/jobs/bin_day/level/tuning.hpp"
#include "oddjobs/jobs/bin_day/town/town.hpp"

namespace oddjobs::bin_day {

/// Why no round can be laid out on a player's map.
enum class MapFault { no_depot, depot_not_at_end, too_small, unfit_finish };

/// The least drive from the depot to the goal, in tiles.
constexpr int shortest_own_round = 8;

/// Where the truck can get to from a depot that a player has placed.
struct Reach {
    Reach(const Town& town, const Tuning& tuning);

    std::optional<MapFault> fault;
    benday::Leg start;             ///< Unset without a depot at a dead end.
    std::vector<Tile> goals;       ///< As far off as a town's would be, or else the farthest.
    std::vector<Tile> unreachable; ///< Streets that the truck can never drive onto.
};

/// A round ends where no car is parked. If the seed has parked one on every tile that is far
/// enough, the farthest is cleared, so that it is the map alone that decides what is too small.
Town with_room_for_goal(Town town, const Tuning& tuning);

} // namespace oddjobs::bin_day
