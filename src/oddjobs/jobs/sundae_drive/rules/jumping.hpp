#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Lifts the truck up ramps, flies it, lands it, and slows it in water. Call it once a tick.
void ride_ramps(State& state);

/// The height of whatever ramp is at a point, or 0.
float ramp_height(const Neighbourhood& city, vec2 point);

} // namespace oddjobs::sundae_drive
