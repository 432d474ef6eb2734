#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// For any seat. The state must outlive it.
std::unique_ptr<benday::Bot> make_crew_bot(const State& state, int seat, benday::Skill skill);

} // namespace oddjobs::sundae_drive
