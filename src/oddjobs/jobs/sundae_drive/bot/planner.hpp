#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"

namespace oddjobs::sundae_drive {

/// Where a bot goes next, by what the map shows. One that plans by the market looks for the best
/// takings for the time that they cost, and keeps to `goal` unless another is clearly better.
std::optional<Destination> choose_destination(const State& state, const Knack& knack,
                                              std::optional<Chunk> goal);

} // namespace oddjobs::sundae_drive
