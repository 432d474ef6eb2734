#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs::sundae_drive {

/// All that the game knows of Sundae Drive.
JobModule describe();

} // namespace oddjobs::sundae_drive
