#pragma once

#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// Dots along the belts: the way that a bag at fault took, or that a bag will take.
void draw_ways(const Easel& easel, const State& state, float ticks);

} // namespace oddjobs::bag_drop
