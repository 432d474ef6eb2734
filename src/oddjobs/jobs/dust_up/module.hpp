#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs::dust_up {

/// All that the game knows of Dust-Up.
JobModule describe();

} // namespace oddjobs::dust_up
