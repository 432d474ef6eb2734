#pragma once

#include "oddjobs/jobs/bag_drop/board/gate.hpp"

namespace oddjobs::bag_drop {

/// Plays as someone does who reads the queue from the left: sets the gates that the first bag meets
/// so that it arrives, then those that only the second meets, and so on, never taking a choice
/// back. Where several choices serve a bag, it picks one at random. Returns how many of so many
/// such readings win, or nothing if that takes more than a second or so of work.
std::optional<int> greedy_wins(const Board& board, int readings = 100);

} // namespace oddjobs::bag_drop
