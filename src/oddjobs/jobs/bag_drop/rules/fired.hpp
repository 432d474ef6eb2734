#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

inline constexpr std::array<std::string_view, 2> event_names{"bag", "missed-flight"};

/// Makes happen at once whatever the input's `fire` commands name. Only Rush has
/// events: a puzzle has its tools.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::bag_drop
