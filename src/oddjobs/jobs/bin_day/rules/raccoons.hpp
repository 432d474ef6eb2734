#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The nearest raccoon that the worker's swing would hit, or `none`.
int raccoon_in_reach(const State& state, int seat);

/// Takes so many points of its health.
void whack_raccoon(State& state, int index, int seat, int points);

/// Adds one that has no spot. It leaps out at once.
Raccoon& add_raccoon(State& state, vec2 position);

/// Raccoons come out as the truck nears. They tip over bins, and bite whoever is close.
void move_raccoons(State& state);

} // namespace oddjobs::bin_day
