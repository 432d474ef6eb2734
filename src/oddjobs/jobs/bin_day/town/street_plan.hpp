#pragma once

#include "benday/roads/road_grid.hpp"

#include <string_view>

namespace oddjobs::bin_day {

/// Tiles between the outermost streets and the grid's edge: more than the camera ever shows.
constexpr int outskirts = 4;

/// A lattice of nine by nine junctions, with streets taken out or cut short to make bends,
/// T-junctions and dead ends. Every street can be reached from every other.
benday::RoadGrid plan_streets(std::string_view seed);

} // namespace oddjobs::bin_day
