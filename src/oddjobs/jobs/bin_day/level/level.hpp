#pragma once

#include "oddjobs/jobs/bin_day/level/extras.hpp"
#include "oddjobs/jobs/bin_day/level/incentives.hpp"
#include "oddjobs/jobs/bin_day/level/pieces.hpp"
#include "oddjobs/jobs/bin_day/level/route_search.hpp"
#include "oddjobs/jobs/bin_day/level/scramble_terms.hpp"
#include "oddjobs/jobs/bin_day/level/tuning.hpp"

#include <memory>

namespace oddjobs::bin_day {

/// From this difficulty on, the truck's own way passes too little work, and the crew must steer.
constexpr int steering_difficulty = 3;

/// The tiles, corners included, in which a level has its work.
struct District {
    Tile first{};
    Tile last{};
};

/// A stretch of pavement inside a hedge. Its `forward` points at the road.
struct Yard {
    Footprint area;
    bool has_gate = false; ///< One with a gate holds a sofa, and one without holds a prize.
};

/// All about a level that never changes while it is played.
struct Level {
    static constexpr bool is_constant = true;

    std::shared_ptr<const Town> town;
    Tuning tuning;
    int seats = 1;
    int easings = 0; ///< How many steps easier it is than the seed's first attempt.
    Extras extras;
    Pieces pieces;

    Leg depot; ///< A dead end, and the way out of it.
    benday::Router router;
    District district;
    std::vector<Spot> spots;
    Incentives incentives;

    Route round; ///< The shortest viable route.
    int par_ticks = 0;
    int limit_ticks = 0;
    int extra_time = 0; ///< The percentage by which an assist lengthens the limit.
    std::vector<Yard> yards;
    std::vector<Tile> sites; ///< The streets that a yard or a twist has taken for itself.
    bool is_parked =
        false; ///< Whether the truck stays put, so that its way and its cab do nothing.
    bool is_frozen = false;  ///< Whether it is winter, whatever the season.
    bool earns_time = false; ///< Whether work puts time back on the clock.
    std::optional<Scramble> scramble;

    /// Whether the crew can steer, halt and drive the truck.
    bool has_levers() const;

    /// The seat and its team-mates, who outside a scramble are the whole crew.
    benday::SeatSet side_of(int seat) const;

    /// Which of the places beside the truck is the seat's.
    int place_of(int seat) const;
    /// Whether the seat starts a payday with the wages.
    bool is_paymaster(int seat) const;

    /// How long the truck takes for a route cost, with no halt.
    int driving_ticks(int cost) const;
};

/// One of a seed's levels, not yet proven. From the third attempt on, each asks for less. Null if
/// the tuning leaves no way to lay one out.
std::shared_ptr<const Level> make_level(const std::shared_ptr<const Town>& town,
                                        const Tuning& tuning, const benday::Options& options,
                                        int attempt);

} // namespace oddjobs::bin_day
