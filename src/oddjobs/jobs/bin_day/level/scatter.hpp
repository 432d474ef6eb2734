#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bin_day/level/work.hpp"

#include <span>

namespace oddjobs::bin_day {

/// Spreads work along the pavements of the tiles, evenly from the first to the last, clear of the
/// street furniture and of each other. It places less than asked if the pavements fill up.
/// The result starts with the spots that were `laid` before.
std::vector<Spot> scatter_work(const Town& town, std::span<const Tile> tiles,
                               const WorkCount& count, benday::Random& random,
                               std::vector<Spot> laid = {});

} // namespace oddjobs::bin_day
