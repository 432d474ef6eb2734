#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// A street tile of the village, with its furniture, carts, bridge or finish.
std::vector<Thing> build_lane(const Site& site);

} // namespace oddjobs::bin_day
