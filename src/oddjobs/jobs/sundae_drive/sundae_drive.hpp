#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::sundae_drive {

const benday::JobFacts& facts();

/// Reads the tuning. Throws `benday::Error`.
std::unique_ptr<benday::Job> open(const Folders& folders);

} // namespace oddjobs::sundae_drive
