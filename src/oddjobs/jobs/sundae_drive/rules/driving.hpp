#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Moves the truck, and settles what it hits.
void drive_truck(State& state, const benday::Pedals& pedals);

/// Sets the truck down at rest, on a free stretch of the nearest lane.
void put_back_in_lane(State& state);

} // namespace oddjobs::sundae_drive
