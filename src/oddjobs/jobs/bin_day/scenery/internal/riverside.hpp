#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

// In metres below the ground.
constexpr float water_level = 0.7f;
constexpr float river_depth = 2.2f;

/// From the river's middle to the top of its bank, where it passes from one tile to the next.
constexpr float river_half_width = 5.4f;

/// A tile of open river: banks, bed, water, and what lives in and by it.
std::vector<Thing> build_riverside(const Site& site);

} // namespace oddjobs::bin_day
