#pragma once

#include "benday/play/options.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// The start of a race, which is one short day against the rival. Every crew has the same truck,
/// but for its paint and its flavours' names and colours, and knows the whole map.
State race_start(const Tuning& tuning, const benday::Options& options);

/// Ends the race once the hatch has shut. The crew wins a tie.
void judge_race(State& state);

} // namespace oddjobs::sundae_drive
