#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::wobble_league {

const benday::JobFacts& facts();

/// Throws `benday::Error` if its tuning cannot be read.
std::unique_ptr<benday::Job> open(const Folders& folders);

} // namespace oddjobs::wobble_league
