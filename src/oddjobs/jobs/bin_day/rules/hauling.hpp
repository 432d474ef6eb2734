#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// Skips and sofas, which take two.

/// How far from a heavy load's middle its two carriers stand, in metres.
constexpr float handle_distance = 1.6f;

/// Where the carrier of one end stands.
vec2 handle_of(const Load& load, int end);

/// `carried` if those who hold it are enough to lift it, and otherwise `standing`. One is enough
/// with a lifting belt, and for a sofa in a game with one seat.
LoadState state_of_heavy(const Level& level, const Load& load);

/// Moves a heavy load and its carriers. A skip goes where their sticks agree, and each end of a
/// sofa follows its own carrier, so that it turns.
void haul(State& state, Load& load);

} // namespace oddjobs::bin_day
