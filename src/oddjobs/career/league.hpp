#pragma once

#include "oddjobs/career/duels.hpp"

namespace oddjobs {

/// Notes a match of Wobble League, whose `stats` are the game's. Only what people do counts.
void finish_match(Save& save, const RoundPlayed& match, const benday::Report& stats);

} // namespace oddjobs
