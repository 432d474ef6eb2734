#pragma once

#include "benday/core/report.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// `score` is the match's, with this round once it has ended.
benday::Report stats_of(const State& state, const Score& score);

benday::Report::Fields describe_house(const State& state);

} // namespace oddjobs::dust_up
