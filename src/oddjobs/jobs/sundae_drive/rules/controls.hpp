#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Carries out a seat's `choose` and `buy` commands.
void obey(State& state, int seat, const benday::Input& input);

/// Does what a seat's buttons ask, at whichever post it has.
void work_seat(State& state, int seat, const benday::Input& input);

/// The stick's x runs right and its y up, each to 1.
vec2 stick_of(const benday::Input& input);

/// Whether `use` at the wheel would fill the freezer, and not take the driver to the counter.
bool would_restock(const State& state);

} // namespace oddjobs::sundae_drive
