#pragma once

#include "oddjobs/cli/job_command.hpp"

namespace oddjobs::bag_drop {

/// `oddjobs puzzle` with `solve`, `make`, `share` and `unpack`.
std::vector<cli::CommandGroup> commands();

} // namespace oddjobs::bag_drop
