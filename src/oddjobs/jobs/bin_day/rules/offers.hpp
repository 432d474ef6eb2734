#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// What a worker's `use` would do just now. Rules act on it, and the view prompts with it.

/// How near a worker must be, in metres.
namespace reach {
constexpr float load = 1.8f;
constexpr float skip = 2.5f;
constexpr float hopper = 2.9f;
constexpr float skip_to_hopper = 3.6f;
constexpr float levers = 3.4f;
constexpr float cab_door = 2.2f;
constexpr float tap = 1.9f;
constexpr float fire = 3.6f;
constexpr float mate = 2.6f;
constexpr float whack = 2.3f;
constexpr float crank = 2.2f;
constexpr float lift_mate = 1.9f;
} // namespace reach

/// How far a worker's swing hits.
float whack_reach(const Level& level, int seat);

enum class Verb {
    nothing,
    help_up,
    tip,
    douse,
    pick_up,
    lift_heavy,
    snatch, ///< With spring gloves.
    fill,
    put_down,
    climb_in,
    climb_out,
    crush,
    wait, ///< For the crusher. It does nothing, and so keeps a load from being put down.
    crank,
    lift_mate
};

struct Offer {
    Verb verb = Verb::nothing;
    int index = none; ///< The seat, fire or load that it acts on.
    vec2 position{};
};

/// What `use` would do.
Offer offer_for(const State& state, int seat);

/// The tap or hydrant that is least out of the way between two places.
vec2 best_water(const Town& town, benday::Pose truck, vec2 from, vec2 to);

/// False while the truck is parked, since they then do nothing.
bool is_at_levers(const State& state, int seat);

/// Whether a worker is up, with free hands.
bool can_catch(const Worker& worker);

/// Null for empty hands.
const Load* load_held(const World& world, int seat);

} // namespace oddjobs::bin_day
