#pragma once

#include "benday/core/report.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The `stats` of `run` and `replay`.
benday::Report report_stats(const State& state);

/// What `inspect` prints.
benday::Report::Fields report_level(const Level& level, int attempts);

} // namespace oddjobs::bin_day
