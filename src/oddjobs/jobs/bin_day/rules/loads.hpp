#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Puts the load in the worker's hands, and down whatever was there.
void take_load(State& state, int seat, int index);

/// Gives the worker a full bucket: the one in hand, or one from the truck's rack. A hose pack is
/// filled too.
void take_water(State& state, int seat);

/// Puts down a load or a mate, and does nothing with empty hands. A bin that is `fumbled` spills.
void put_down(State& state, int seat, bool fumbled = false);

void release_carriers(World& world, Load& load);

/// Leaves a load on the ground where it is, or on the nearest that is clear.
void come_to_rest(State& state, Load& load, bool spills);

/// Adds a full bin that has no spot, and returns its index.
int add_bin(World& world, vec2 position, Contents contents);

/// Pays for teamwork once the work is done, so that passing to and fro earns nothing.
int collect_pass_bonus(State& state, Load& load);

/// Empties a bucket over a fire.
void pour_on_fire(State& state, int index, int fire, int seat);

/// Moves what is carried or in the air, and lands it.
void move_loads(State& state);

} // namespace oddjobs::bin_day
