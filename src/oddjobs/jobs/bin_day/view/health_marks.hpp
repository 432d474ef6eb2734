#pragma once

#include "benday/ui/canvas.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Pips over hurt workers and raccoons, and drops under fires.
void draw_health_marks(benday::Canvas& canvas, const Glimpse& glimpse,
                       const benday::Viewport& viewport);

} // namespace oddjobs::bin_day
