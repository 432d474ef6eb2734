#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The nearest raccoon that a swing from there would hit, or `none`.
int raccoon_in_reach(const World& world, vec2 from);

void whack_raccoon(State& state, int index, int seat);

/// Raccoons come out as the truck nears. They tip over bins, and bite whoever is close.
void move_raccoons(State& state);

} // namespace oddjobs::bin_day
