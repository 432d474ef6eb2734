#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// The highlights of the last tick.
std::vector<benday::Highlight> highlights_of(const State& state);

} // namespace oddjobs::bag_drop
