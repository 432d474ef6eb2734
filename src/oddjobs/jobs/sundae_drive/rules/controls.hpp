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

/// Whether a seat's `use` would fill the freezer. Customers come first, unless stock is low.
bool may_restock(const State& state, int seat);

} // namespace oddjobs::sundae_drive
