#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

void climb_in(State& state, int seat);

/// Plans the route afresh from where the truck stands.
void climb_out(State& state, int seat);

/// Moves a truck that is off its track: by its driver's stick, or with no driver round to the way
/// that it has planned, where it takes up a track again.
void steer_truck(State& state);

} // namespace oddjobs::bin_day
