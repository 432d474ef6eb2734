#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Labels over the truck: the seconds until its gear is ready, the time machine's uses, and in the
/// storm the urging to use it. They add the room that they use to `taken`.
void draw_gear_labels(const benday::Frame& frame, const Glimpse& glimpse,
                      const benday::Viewport& viewport, std::vector<benday::Rect>& taken);

} // namespace oddjobs::bin_day
