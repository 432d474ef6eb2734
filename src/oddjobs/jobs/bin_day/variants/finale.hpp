#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Strips a level down to the truck's shortest way, with no work on it and no hedges beside it.
void clear_for_finale(Level& level);

/// What a star asks of this crew. Like any level's needs, it falls with each attempt that fails.
int need_in(const Level& level, Tuning::Need need);

/// A place so far ahead of the truck on its track, or straight on past the track's end.
benday::Pose ahead_of_truck(const Truck& truck, float metres);

} // namespace oddjobs::bin_day
