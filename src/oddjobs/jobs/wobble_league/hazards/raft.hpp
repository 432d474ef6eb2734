#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

// The aquarium. The squid pulls one side of the raft under, and reaches over it for the players.
// The rules keep the raft level and let things slide on it, and the view tilts it.

/// From 0, for level, to 1.
float raft_tilt(const State& state);
/// Whether the squid has hold of the side that `downhill` points to.
bool is_raft_gripped(const State& state);

void add_tentacles(State& state);
void run_raft(State& state);

} // namespace oddjobs::wobble_league
