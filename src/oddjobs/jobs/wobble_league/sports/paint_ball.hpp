#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <array>

namespace oddjobs::wobble_league {

/// The texels that are each team's just now.
std::array<int, 2> cover_of(const State& state);
/// Steps until each team's cover is next added to its score, and from one such bank to the next.
int ticks_to_bank(const State& state);
int bank_interval(const State& state);
/// Whether the next bank is the last, which counts double.
bool is_last_bank(const State& state);

} // namespace oddjobs::wobble_league
