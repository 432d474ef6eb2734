#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// Plays one tick. docs/playing/bag-drop.md lists the commands.
void step(State& state, std::span<const benday::Input> inputs);

/// What `fire` can make happen at once. Only Rush has events: a puzzle has its tools.
inline constexpr std::array<std::string_view, 5> event_names{"bag", "missed-flight", "breakdown",
                                                             "gate-change", "odd-bags"};

} // namespace oddjobs::bag_drop
