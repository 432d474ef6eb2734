#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"

namespace oddjobs::sundae_drive {

/// Plays a seat of a scoop-off. The state must outlive it.
std::unique_ptr<benday::Bot> make_pedlar(const State& state, int seat, const Knack& knack);

} // namespace oddjobs::sundae_drive
