#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Runs, turns, jumps, and starts dashes and swings, before the world moves.
void move_animal(State& state, int seat, const benday::Controls& held);

/// Sees where it has come down, after the world has moved.
void find_footing(State& state, int seat);

} // namespace oddjobs::wobble_league
