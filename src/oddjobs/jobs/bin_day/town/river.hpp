#pragma once

#include "benday/roads/road_grid.hpp"

#include <string_view>
#include <vector>

namespace oddjobs::bin_day {

/// The tiles of a river, in order from the grid's west edge to its east. It doubles back twice, so
/// that most rounds meet it. It never touches itself, and meets only straight streets, at right
/// angles.
std::vector<benday::Tile> plan_river(const benday::RoadGrid& roads, std::string_view seed);

} // namespace oddjobs::bin_day
