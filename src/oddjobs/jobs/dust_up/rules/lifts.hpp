#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// The lift in whose doorway the alien stands, or `nothing`.
int lift_at(const State& state, const Alien& alien);

/// A stick pushed toward the other floor boards the lift, or else calls it.
void use_lift(State& state, int seat, const benday::Controls& controls);

/// Moves the lifts and their riders by one tick.
void run_lifts(State& state);

} // namespace oddjobs::dust_up
