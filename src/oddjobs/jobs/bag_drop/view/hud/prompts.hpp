#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// One line, which says what the piece under a person's cursor does, or what to do next.
void draw_prompt(const benday::Frame& frame, const State& state, const Rect& line);

/// Numbers the bags that stand still, and says how any went wrong.
void draw_bag_labels(const benday::Frame& frame, const State& state, const Easel& easel);

} // namespace oddjobs::bag_drop
