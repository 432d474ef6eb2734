#pragma once

#include "oddjobs/jobs/bin_day/bot/moves.hpp"

namespace oddjobs::bin_day {

// What a bot does in a scramble, besides the work.

/// A chore for each rival who has money to lose. The richer and the slower are the more tempting.
void add_muggings(std::vector<Chore>& chores, const Level& level, const Sight& sight, int seat);

/// Runs at a rival, and whacks or dashes once it is near.
Move mug(const Moment& moment, int victim);

/// Keeps as far from all rivals as the play area allows, and whacks any that come close.
Move keep_away(const Moment& moment);

} // namespace oddjobs::bin_day
