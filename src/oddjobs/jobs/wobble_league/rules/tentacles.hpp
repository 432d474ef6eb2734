#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// How long a tentacle rears up before it strikes, and how near to its tip it hits.
constexpr int warning_ticks = 60;
constexpr float tentacle_grasp = 1.5f;

vec3 resting_tip(vec3 root);

/// Sets any idle tentacle at anything that it can reach.
void pick_a_fight(State& state);

/// Now and then one rears up over an animal or the ball, and kicks it or grabs and throws it.
void run_tentacles(State& state);

} // namespace oddjobs::wobble_league
