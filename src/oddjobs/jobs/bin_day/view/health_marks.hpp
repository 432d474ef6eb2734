#pragma once

#include "benday/ui/canvas.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Pips for hurt workers, raccoons, the hopper and a ticking bin's catches, and drops under fires.
void draw_health_marks(benday::Canvas& canvas, const Glimpse& glimpse,
                       const benday::Viewport& viewport);

} // namespace oddjobs::bin_day
