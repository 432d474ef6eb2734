#pragma once

#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// A mesh for the hedges of each of the level's yards, in the world's axes.
std::vector<MeshRef> make_hedges(const Level& level);

} // namespace oddjobs::bin_day
