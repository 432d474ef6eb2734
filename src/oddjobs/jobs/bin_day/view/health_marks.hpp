#pragma once

#include "benday/ui/canvas.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Pips for hurt workers, raccoons and a ticking bin's catches, drops under fires, and the hopper's
/// gauge.
void draw_health_marks(benday::Canvas& canvas, const Glimpse& glimpse,
                       const benday::Viewport& viewport);

} // namespace oddjobs::bin_day
