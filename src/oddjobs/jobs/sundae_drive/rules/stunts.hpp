#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Tells of a jump, a goal or a view. The first today in its chunk pays, and draws more customers
/// to a site. Returns whether it was the first.
bool pull_off_stunt(State& state, Happening what);

/// Runs what each site has of its own: a school's ball, a hill's view and a seafront's gull.
void play_at_sites(State& state);

} // namespace oddjobs::sundae_drive
