#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"

namespace oddjobs::sundae_drive {

/// For any seat, at whichever post that has. The state must outlive it.
std::unique_ptr<benday::Bot> make_crew_bot(const State& state, int seat, const Knack& knack);

} // namespace oddjobs::sundae_drive
