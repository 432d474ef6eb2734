#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs::bin_day {

/// All that the game knows of Bin Day.
JobModule describe();

} // namespace oddjobs::bin_day
