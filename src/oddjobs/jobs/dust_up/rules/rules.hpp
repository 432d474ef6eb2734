#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/dust_up/rules/acts.hpp"

#include <span>

namespace oddjobs::dust_up {

/// Plays one tick, with an input for each alien. Does nothing once a side has won.
void step(State& state, std::span<const benday::Input> inputs);

inline constexpr std::array<std::string_view, 6> event_names{"whirl", "bubbles",   "coffee",
                                                             "treat", "tidy-wins", "mess-wins"};

/// Makes happen at once whatever the input's `fire` commands name. A goody is put
/// down in the first seat's way.
void fire_events(State& state, const benday::Input& input);

} // namespace oddjobs::dust_up
