#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Whether `special` would take the driver out of the cab, or back into it.
bool may_step_out(const State& state);
bool may_step_in(const State& state);

/// Where the driver steps down.
vec2 cab_door(const State& state);

/// Does whichever is allowed, if either is.
void step_in_or_out(State& state);

/// The stick's x runs right and its y up, each to 1.
void walk(State& state, Walker& walker, vec2 stick);

} // namespace oddjobs::sundae_drive
