#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// All that stands on a tile that is no street. Tiles beyond the grid are woods.
std::vector<Thing> build_lot(const Site& site);

} // namespace oddjobs::bin_day
