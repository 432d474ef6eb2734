#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// The highlights of the last tick.
std::vector<benday::Highlight> highlights_of(const State& state);

} // namespace oddjobs::wobble_league
