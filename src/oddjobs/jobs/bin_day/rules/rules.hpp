#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

State starting_state(std::shared_ptr<const Level> level);

/// Plays one tick, with one input for each seat. Does nothing once the level has ended.
void step(State& state, std::span<const benday::Input> inputs);

} // namespace oddjobs::bin_day
