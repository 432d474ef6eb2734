#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Strips a level down to the truck's shortest way, with no work on it and no hedges beside it.
void clear_for_finale(Level& level);

/// A place so far ahead of the truck on its track, or straight on past the track's end.
benday::Pose ahead_of_truck(const Truck& truck, float metres);

} // namespace oddjobs::bin_day
