#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Puts the animals on their marks, and the ball in the air over the middle, or nearer to a team
/// that has just conceded.
void line_up(State& state);

/// Puts back whatever has been squeezed through the wall or the floor, and frees a ball that is
/// stuck.
void keep_in_bounds(State& state);

/// Gives goals and ring-outs, runs the clock, and ends the round.
void referee(State& state);

} // namespace oddjobs::wobble_league
