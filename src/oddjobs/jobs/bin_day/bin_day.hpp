#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::bin_day {

const benday::JobFacts& facts();

/// Throws `benday::Error` for a bad tuning file.
std::unique_ptr<benday::Job> open(const Folders& folders);

/// "town" or "village", also for a player's map.
std::string style_of(const benday::Options& options);

} // namespace oddjobs::bin_day
