#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The state must outlive the view.
std::unique_ptr<benday::View> make_round_view(const State& state, const benday::Options& options);

} // namespace oddjobs::bin_day
