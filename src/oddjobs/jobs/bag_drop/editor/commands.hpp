#pragma once

#include "oddjobs/cli/job_command.hpp"

namespace oddjobs::bag_drop {

/// `oddjobs puzzle solve` and `oddjobs puzzle make`.
std::vector<cli::CommandGroup> commands();

} // namespace oddjobs::bag_drop
