#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Where an animal starts, and drops in after a fall.
vec3 mark_of(const State& state, int seat);
/// Puts the animals on their marks, and the balls in the air over the middle, or nearer to a team
/// that has just conceded.
void line_up(State& state);
/// Stops the clock for so many steps, after which everybody lines up again.
void stop_play(State& state, int steps);
/// Lets the sport give its points, runs the clock, and ends the match.
void referee(State& state);

} // namespace oddjobs::wobble_league
