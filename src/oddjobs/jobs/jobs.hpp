#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs {

/// In the order of the comic book.
std::vector<JobModule> built_in_jobs();

} // namespace oddjobs
