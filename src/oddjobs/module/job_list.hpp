#pragma once

#include "oddjobs/module/job_module.hpp"

#include <span>
#include <string_view>

namespace oddjobs {

/// Tells the game its jobs, in the order of the comic book. Call it once, before anything else.
void register_jobs(std::vector<JobModule> jobs);

std::span<const JobModule> job_modules();
std::vector<std::string_view> job_names();

// These throw `benday::Error` for a name that is no job's.
const JobModule& job_module(std::string_view name);
benday::JobFacts job_facts(std::string_view name);
std::unique_ptr<benday::Job> open_job(std::string_view name, const Folders& folders);

/// The name of the locale's wording for a level.
std::string wording_for(const benday::Job& job, const benday::Options& options);

} // namespace oddjobs
