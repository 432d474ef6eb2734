#pragma once

#include "benday/play/options.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The bins of all shifts of an endless game so far.
int overtime_bins(const State& state);

/// An endless game's options as they would be for its first shift. Any others stay as they are.
benday::Options first_shift(benday::Options options);

/// The shift after one that has ended at the finish: other streets, harder, and with other twists.
benday::Options next_shift(const benday::Options& options, const State& state);

} // namespace oddjobs::bin_day
