#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

constexpr int snapper_reach = 950;
constexpr int chewing_ticks = 60; ///< After a snap.

/// From one snap to the next.
int snapper_period(const State& state);

/// Whether it is about to snap.
bool is_gaping(const State& state, int snapper);

/// Each snapper snaps to its own time at whoever is near, and at once at whoever is knocked its
/// way.
void run_snappers(State& state);

} // namespace oddjobs::dust_up
