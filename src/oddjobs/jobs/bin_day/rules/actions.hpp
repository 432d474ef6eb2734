#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The words of the command `point WAY`, by heading.
constexpr std::array<std::string_view, 4> heading_names{"north", "east", "south", "west"};

/// Turns one seat's input into what its worker does.
void act(State& state, int seat, const benday::Input& input);

} // namespace oddjobs::bin_day
