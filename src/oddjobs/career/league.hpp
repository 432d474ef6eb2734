#pragma once

#include "oddjobs/career/duels.hpp"

namespace oddjobs {

/// Notes a match of Wobble League, whose `stats` are the game's. Only what people do counts.
void finish_match(Save& save, const RoundPlayed& match, const benday::Report& stats);

/// Gives the options the wins and the finds that the save has.
void bring_membership(benday::Options& options, const WobbleCareer& career);

} // namespace oddjobs
