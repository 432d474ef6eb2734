#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// A ticking bin is a hot potato. It goes off in the truck, on the ground after a throw, in one
// pair of hands before long, and when its fuse runs out. Each catch shakes a wire loose.

/// Does nothing to a bin that is not ticking, or that is lit already.
void light_fuse(State& state, Load& load);

/// Counts a catch, and pays if that makes the bin safe. Unless there is one seat, a worker who
/// catches its own toss only buys time.
void count_catch(State& state, Load& load, int seat);

/// The ticks until a lit bin goes off, if nothing changes.
int ticks_to_blow(const World& world, const Load& load);

/// Knocks over whoever is near, and leaves an ordinary bin, spilled.
void blow_up(State& state, int index);

void burn_fuses(State& state);

} // namespace oddjobs::bin_day
