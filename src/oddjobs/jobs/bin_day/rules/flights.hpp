#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// Loads in the air.

/// The bin that a worker holds, if any, shoots out of its hands and far along `way`.
void let_fly(State& state, int seat, vec2 way);

void throw_load(State& state, int seat);

/// A whack sends a bin off from where it lies, as a throw would.
void strike_bin(State& state, int seat, int index);

/// A spring glove pulls a bin into its wearer's hands.
void snatch_bin(State& state, int seat, int index);

/// Starts a flight from where the load is.
void send_flying(State& state, int index, const Target& target, int ticks);

/// Moves a thrown load on by a tick, and lands it when it is due.
void fly(State& state, int index);

} // namespace oddjobs::bin_day
