#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// The size of the card that shows so many bags, within a width.
vec2 queue_size(std::size_t bags, float widest);

/// All of a puzzle's bags in their order, with those that have left faded and those at fault
/// ringed. `foot` is its bottom left corner.
void draw_queue(const benday::Frame& frame, const State& state, vec2 foot, float widest);

/// The next few bags of Rush.
void draw_coming(const benday::Frame& frame, const Rush& rush, vec2 foot);

} // namespace oddjobs::bag_drop
