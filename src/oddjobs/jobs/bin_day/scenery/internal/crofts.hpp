#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// A tile of the village that is neither lane nor river.
std::vector<Thing> build_croft(const Site& site);

} // namespace oddjobs::bin_day
