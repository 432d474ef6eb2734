#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// How near to the prize an alien must be, to claim it.
constexpr int prize_radius = 1200;

/// Whether the alien is up, and in the prize's spotlight.
bool is_at_prize(const State& state, const Alien& alien);

/// Moves the prize when its time is up, and lets a side that stands by it alone claim it.
void run_prize(State& state);

} // namespace oddjobs::dust_up
