#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// Marks the jams, breakdowns and gate changes of Rush, with the button that deals with them.
void draw_troubles(const benday::Frame& frame, const Easel& easel, const Rush& rush);

} // namespace oddjobs::bag_drop
