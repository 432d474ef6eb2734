#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// The scoops of the tower on board, or 0.
int tower_scoops(const State& state);

/// Whether the seat's stick steadies the tower just now, and does not slide a cone.
bool is_minding_tower(const State& state, int seat);

/// Loads a tower at a depot, sways and melts it, and hands it over at its site. `steadying` is how
/// the hatch pushes it, from -1 to 1. Call it once a tick, after the truck has moved.
void carry_tower(State& state, float steadying);

} // namespace oddjobs::sundae_drive
