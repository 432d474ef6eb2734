#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/hot_spots.hpp"

namespace oddjobs::bag_drop {

/// The size of the card that shows so many bags, within a width.
vec2 queue_size(std::size_t bags, float widest);

/// All of a puzzle's bags with their numbers. Those that have left are faded, and those at fault
/// marked. `foot` is its bottom left corner.
void draw_queue(const benday::Frame& frame, const State& state, vec2 foot, float widest,
                HotSpots& hot);

} // namespace oddjobs::bag_drop
