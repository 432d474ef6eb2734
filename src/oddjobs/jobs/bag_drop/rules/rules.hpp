#pragma once

#include "benday/core/clock.hpp"
#include "benday/play/input.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// A failed puzzle that nobody touches for this long is lost.
constexpr int giving_up_ticks = benday::to_ticks(30);

/// Plays one tick. Besides each `Tool`'s name, the commands are `set CELL SETTING`, `turn CELL`,
/// `raise CELL`, and `point` with a cell or a tool's name.
void step(State& state, std::span<const benday::Input> inputs);

inline constexpr std::array<std::string_view, 2> event_names{"bag", "missed-flight"};

/// Makes happen at once whatever the input's `fire` commands name. Only Rush has
/// events: a puzzle has its tools.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::bag_drop
