#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// How many bins the hopper holds between two goes of the crusher.
int hopper_capacity(const Level& level);

/// These three are false on a day with no crusher.
bool is_hopper_full(const State& state);
bool is_worth_crushing(const State& state);
bool is_crushing(const World& world);

/// Shuts the hopper for a moment, and leaves it empty.
void work_crusher(State& state, int seat);

/// The hopper floors whoever is near it, and leaves slops behind the truck.
void spray_slops(State& state);

/// The mouth of the chute for glass, on the truck's left, or of that for paper.
vec2 chute_of(benday::Pose truck, Contents sort);

/// The chute on the side of the truck where someone at `from` is.
Contents chute_facing(benday::Pose truck, vec2 from);

/// Whether a load is glass or paper on the side of the other one's chute.
bool is_astray(const World& world, const Load& load);

/// Where a load goes in when someone at `from` tips or throws it. That may be the wrong chute.
Target intake_for(benday::Pose truck, const Load& load, vec2 from);

/// A load goes in at the hopper or a chute. It is emptied and paid for, unless it is refused,
/// overfills the hopper or blows up.
void feed_truck(State& state, int index, int seat, const Target& intake);

} // namespace oddjobs::bin_day
