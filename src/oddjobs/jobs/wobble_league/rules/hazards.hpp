#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

// What an arena does by itself: doors and boots that fly open, bumpers, the train and tentacles.

vec3 middle_of(const Block& block);

void add_hazards(State& state);

/// Call the first before the world moves, and the second after.
void run_hazards(State& state);
void settle_hazards(State& state);

} // namespace oddjobs::wobble_league
