#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The highlights of the last tick.
std::vector<benday::Highlight> highlights_of(const State& state);

} // namespace oddjobs::bin_day
