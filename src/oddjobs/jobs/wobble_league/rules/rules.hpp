#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Plays one tick, with one input for each animal. Does nothing once the round is over.
void step(State& state, std::span<const benday::Input> inputs);

inline constexpr std::array<std::string_view, 4> event_names{"tentacle", "tumble", "goal",
                                                             "whistle"};

/// Makes happen at once whatever the input's `fire` commands name. An arena with no
/// tentacles or magnet, or a sport with no goals, ignores those.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::wobble_league
