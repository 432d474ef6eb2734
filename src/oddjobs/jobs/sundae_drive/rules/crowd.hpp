#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Brings people onto the pavements out of sight, and drops those left behind.
void renew_crowd(State& state);

/// Gives someone a favourite and a wish, by the region where they stand and by the occasion.
void draw_appetite(State& state, Customer& customer);

} // namespace oddjobs::sundae_drive
