#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Plays one tick, with one input for each seat. Does nothing once the round is over.
void step(State& state, std::span<const benday::Input> inputs);

} // namespace oddjobs::wobble_league
