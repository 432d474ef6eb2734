#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// Whether a press of that side on that thing would start the coffee.
bool can_brew(const State& state, Side side, int thing);

/// What a thing takes just now. A bolt takes a held press, and a weightless thing never does.
Effort effort_for(const State& state, const Thing& thing);

/// The same for a press of that side, which may only start the coffee.
Effort effort_of_press(const State& state, Side side, int thing);

/// The ticks from the nearest beat to now: below 0 while it is still to come.
int ticks_past_beat(const State& state);

/// The nearest thing on which the alien's press would do something, or `nothing`.
int thing_in_reach(const State& state, const Alien& alien);

/// The nearest thing that the alien could bolt down now, or `nothing`.
int thing_to_bolt(const State& state, const Alien& alien);

/// Starts a tap or a heave at a thing in reach. A tap off the beat loses the work so far.
void begin_work(State& state, int seat, int thing);

/// One tick of a tap, whose blow lands after its wind-up.
void tap(State& state, int seat);

/// One tick of a heave, which lasts while the button is held and the thing needs work.
void heave(State& state, int seat, bool is_held);

/// Bolts the alien's target down, and frees the thing that was bolted before.
void drive_bolt(State& state, int seat);

/// Gives or takes points.
void work_on(State& state, const Worker& worker, int thing, int points);

} // namespace oddjobs::dust_up
