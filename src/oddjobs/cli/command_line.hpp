#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs::cli {

/// The whole of `main`, for a game of those jobs. Returns the exit status.
int run_command_line(std::vector<JobModule> jobs, int count, char** words);

} // namespace oddjobs::cli
