#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/board/gate.hpp"

namespace oddjobs::bag_drop {

Gates random_gates(const Board& board, benday::Random& random);

/// Gives each bag in turn a colour and a feeder with which the setting delivers it. It ends early
/// if none does.
std::vector<Booking> bags_for(const Board& board, const Gates& gates, int count,
                              benday::Random& random);

/// A puzzle with one or two solutions and no unused gate, which is not solved as it starts. The
/// difficulty is from 1 to 6. From 4 on, reading the queue from the left mostly fails.
Sheet make_puzzle(std::string_view seed, int difficulty);

} // namespace oddjobs::bag_drop
