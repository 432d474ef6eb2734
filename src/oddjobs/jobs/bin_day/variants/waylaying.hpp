#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// What several twists do to whoever or whatever comes their way.

/// Whether the truck, going on as it is, is about to cross a strip that lies across its street.
bool is_truck_before(const World& world, const Footprint& strip, float metres);

/// Slows the truck to that share of its speed, unless something else has slowed it more.
void hold_truck(World& world, float pace);

/// The bin that a worker holds, if any, is lost for good, and the streak with it.
void lose_bin(State& state, int seat);

/// Knocks the workers and the bins that a vehicle touches off to its sides. A bin that one of them
/// holds goes under the wheels.
void run_down(State& state, const Footprint& vehicle);

/// The seat of a worker whose whack has just landed within reach of a place, or `none`.
int whacker_near(const State& state, vec2 place, float further = 0);

} // namespace oddjobs::bin_day
