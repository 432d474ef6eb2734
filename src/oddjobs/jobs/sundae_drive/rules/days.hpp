#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Moves the clock on, with its new days and its occasions.
void pass_time(State& state);

void begin_occasion(State& state, Occasion occasion);
void begin_day(State& state);

/// Notes a region or a landmark that the driver has come upon.
void look_around(State& state);

} // namespace oddjobs::sundae_drive
