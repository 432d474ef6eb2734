#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// A street tile's ground, furniture and parked cars, and the goal's banner.
std::vector<Thing> build_street(const Site& site);

} // namespace oddjobs::bin_day
