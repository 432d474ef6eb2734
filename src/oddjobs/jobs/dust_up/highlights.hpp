#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// The highlights of the last tick.
std::vector<benday::Highlight> highlights_of(const State& state);

} // namespace oddjobs::dust_up
