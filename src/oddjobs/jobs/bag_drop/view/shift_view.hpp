#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// The state and the options must outlive the view.
std::unique_ptr<benday::View> make_shift_view(const State& state, const benday::Options& options);

} // namespace oddjobs::bag_drop
