#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// How long a coin lies in the street before it is lost.
constexpr int coin_lies_ticks = benday::to_ticks(7);

/// The piggy banks sneeze out their savings, one coin at a time. Whoever runs over it is paid.
void sneeze_coins(State& state);

} // namespace oddjobs::bin_day
