#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Drives from goal to goal, stops where people wave, and keeps the freezer filled.
std::unique_ptr<benday::Bot> make_driver_bot(const State& state, benday::Skill skill);

} // namespace oddjobs::sundae_drive
