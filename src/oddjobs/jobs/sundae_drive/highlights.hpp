#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// The highlights of the last tick.
std::vector<benday::Highlight> highlights_of(const State& state);

} // namespace oddjobs::sundae_drive
