#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/bag_drop/board/gate.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::bag_drop {

const benday::JobFacts& facts();

/// Makes the options play that board, with no search first. The answer serves for hints and bots.
void set_own_puzzle(benday::Options& options, const Board& board,
                    const std::optional<Gates>& answer);

/// Throws `benday::Error` if its tuning cannot be read.
std::unique_ptr<benday::Job> open(const Folders& folders);

} // namespace oddjobs::bag_drop
