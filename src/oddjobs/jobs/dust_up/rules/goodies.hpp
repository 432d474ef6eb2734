#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// A pickup can be taken once it has been seen to arrive.
constexpr int arriving_ticks = 20;

/// The alien takes whatever it touches that is meant for it.
void take_goodies(State& state, int seat);

/// One tick of coffee, treats, parcels, whirls and bubbles.
void run_goodies(State& state);

} // namespace oddjobs::dust_up
