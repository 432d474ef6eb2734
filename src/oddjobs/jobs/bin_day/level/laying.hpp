#pragma once

#include "oddjobs/jobs/bin_day/level/level.hpp"

namespace oddjobs::bin_day {

/// Lays plenty of the day's work along the intended route, and a little in the district's other
/// streets that are not `cut_off` from the truck. It fills the level's spots and yards.
void lay_work(Level& level, const Route& intended, std::span<const Tile> cut_off,
              const Tuning::Difficulty& difficulty, benday::Random& random);

} // namespace oddjobs::bin_day
