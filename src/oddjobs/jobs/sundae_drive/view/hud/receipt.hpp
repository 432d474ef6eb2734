#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// The day's receipt, which prints a line at a time while the truck is shut.
void draw_receipt(const benday::Frame& frame, const State& state);

/// The sound that the receipt makes in this tick, or null.
const char* receipt_cue(const State& state);

} // namespace oddjobs::sundae_drive
