#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// In a scramble each seat keeps what it earns in its own pocket. The level must have one.

/// What a seat and its team-mates have in their pockets.
int takings_of(const State& state, int seat);

/// The seats whose side has more than any other. None in a draw.
benday::SeatSet scramble_leaders(const State& state);

} // namespace oddjobs::bin_day
