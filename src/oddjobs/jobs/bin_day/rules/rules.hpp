#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

State starting_state(std::shared_ptr<const Level> level);

/// Plays one tick, with one input for each seat. Does nothing once the level has ended.
void step(State& state, std::span<const benday::Input> inputs);

inline constexpr std::array<std::string_view, 7> event_names{
    "fire", "pest", "knock-out", "halt", "rewind", "arrival", "time-up"};

/// Makes happen at once whatever the input's `fire` commands name. A fire or a pest is
/// one of the level's that is still to come, brought to the truck.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::bin_day
