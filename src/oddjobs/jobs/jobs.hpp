#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs {

/// In the order of the comic book.
std::vector<std::string_view> job_names();

/// Both throw `benday::Error` for a name that is no job's. Opening one also reads its tuning.
benday::JobFacts job_facts(std::string_view name);
std::unique_ptr<benday::Job> open_job(std::string_view name, const Folders& folders);

/// The name of the locale's wording for a game: its place, or the one that its map looks like.
std::string wording_for(const benday::Job& job, const benday::Options& options);

} // namespace oddjobs
