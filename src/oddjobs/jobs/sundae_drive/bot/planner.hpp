#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"

namespace oddjobs::sundae_drive {

/// Where the takings are best for the time that they cost, by what the map shows: each region's
/// prices, each crowd's hours, and the day's orders. It keeps to `goal` unless another is clearly
/// better.
std::optional<Destination> best_destination(const State& state, const Knack& knack,
                                            std::optional<Chunk> goal);

} // namespace oddjobs::sundae_drive
