#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

// The film lot. At each clap of the board the turntable spins the other way, and the trapdoors
// open.

/// From 0, for shut, to 1.
float trapdoor_swing(const State& state);

void add_trapdoors(State& state);
void run_stage(State& state);

} // namespace oddjobs::wobble_league
