#pragma once

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// A failed puzzle that nobody touches for this long is lost.
constexpr int giving_up_ticks = benday::to_ticks(30);

/// Plays one tick. Besides each `Tool`'s name, the commands are `set CELL SETTING`, `turn CELL`,
/// `raise CELL`, and `point` with a cell or a tool's name.
void step(State& state, std::span<const benday::Input> inputs);

} // namespace oddjobs::bag_drop
