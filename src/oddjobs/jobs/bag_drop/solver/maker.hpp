#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/solver/model.hpp"

namespace oddjobs::bag_drop {

Gates random_gates(const Board& board, benday::Random& random);

/// Gives each bag in turn a colour and a feeder with which the setting delivers it. It ends early
/// if none does.
std::vector<Booking> bags_for(const Board& board, const Gates& gates, int count,
                              benday::Random& random);

/// Each ordered flight gets the order in which its bags come. Returns whether those are worth
/// having.
bool write_orders(Sheet& sheet, const Trial& trial);

/// A puzzle with one or two solutions and no unused gate, which is not solved as it starts. The
/// difficulty is from 1 to 6. From 4 on, reading the queue from the left mostly fails.
Sheet make_puzzle(std::string_view seed, int difficulty);

} // namespace oddjobs::bag_drop
