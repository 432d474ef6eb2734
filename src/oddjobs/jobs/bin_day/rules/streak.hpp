#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// Bins in a row multiply the crew's pay, until a full one that the truck has passed is left behind.

void lengthen_streak(State& state);
void break_streak(State& state, vec2 position);

/// A bin that is burnt or smashed ends the streak too. Nobody may be holding it.
void destroy_bin(State& state, Load& bin);

/// Whether a bin will end the streak within a few seconds, unless someone goes back for it.
bool is_being_left(const World& world, const Load& load);

/// Notes the bins that the truck passes, and those that it leaves.
void watch_streak(State& state);

} // namespace oddjobs::bin_day
