#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// A heap can be taken once it has been seen to land.
constexpr int settling_ticks = 24;

/// Leaves heaps on the floor round a point, as long as the house has room for more.
void scatter_debris(State& state, ivec2 at, int heaps, bool is_wet = false);

/// A cleaner sucks up the heaps that it passes, and empties its bag as it passes the chute.
void vacuum(State& state, int seat);

void spill_bag(State& state, int seat);

/// One tick of settling, and of drifting in a twist.
void run_debris(State& state);

} // namespace oddjobs::dust_up
