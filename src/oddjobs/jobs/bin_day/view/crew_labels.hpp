#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Labels for the whole crew, over whatever needs someone now: a full hopper, a wrong turn, a bin
/// that is being left, a twist's call or a rival. They add the room that they use to `taken`.
void draw_crew_labels(const benday::Frame& frame, const Glimpse& glimpse,
                      const benday::Viewport& viewport, std::vector<benday::Rect>& taken);

} // namespace oddjobs::bin_day
