#pragma once

#include "oddjobs/jobs/bin_day/level/level.hpp"

namespace oddjobs::bin_day {

/// Places on the open road along the level's round, `count` to a street and well apart, that are
/// clear of parked cars, of the streets that other things have taken, and of the depot.
std::vector<vec2> strew_road(const Level& level, int count, benday::Random& random);

} // namespace oddjobs::bin_day
