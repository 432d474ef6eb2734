#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// Whether a press of that side on that thing would start the coffee.
bool can_brew(const State& state, Side side, int thing);

/// The nearest thing on which the alien's press would do something, or `nothing`.
int thing_in_reach(const State& state, const Alien& alien);

/// Starts a swing that is wished for, and lands its blow after the wind-up.
void swing(State& state, int seat);

/// Gives or takes points for that seat's side.
void work_on(State& state, int seat, int thing, int points);

} // namespace oddjobs::dust_up
