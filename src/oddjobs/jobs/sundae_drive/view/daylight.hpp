#pragma once

#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// From 0, by day, to 1.
float darkness_at(float share_of_day);

/// Sets the sky, the haze and the night for a time of day: a blue afternoon, the pink dusk of the
/// look itself, a sunset, and a violet night.
void set_daylight(benday::Look& look, float share_of_day);

} // namespace oddjobs::sundae_drive
