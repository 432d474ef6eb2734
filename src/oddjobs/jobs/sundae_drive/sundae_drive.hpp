#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/sundae_drive/trade/tuning.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::sundae_drive {

const benday::JobFacts& facts();

/// Reads the tuning. Throws `benday::Error`.
std::unique_ptr<benday::Job> open(const Folders& folders);

/// The job must be one that `open` has made.
const Tuning& tuning_of(const benday::Job& job);

} // namespace oddjobs::sundae_drive
