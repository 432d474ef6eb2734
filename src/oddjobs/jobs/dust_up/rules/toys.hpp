#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// An index into the toys, or `nothing`.
int toy_held_by(const State& state, int seat);

/// The toy that the alien could pick up, or catch out of the air, or else `nothing`.
int toy_in_reach(const State& state, const Alien& alien);

void grab_toy(State& state, int seat, int toy);

// These two do nothing for a seat with empty hands.
void throw_toy(State& state, int seat);
void drop_toy(State& state, int seat);

/// One tick of every toy's flight. A throw stuns a rival, and a wrecker's also breaks a small
/// thing.
void run_toys(State& state);

} // namespace oddjobs::dust_up
