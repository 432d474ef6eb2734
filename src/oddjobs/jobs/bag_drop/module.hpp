#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs::bag_drop {

/// All that the game knows of Bag Drop.
JobModule describe();

} // namespace oddjobs::bag_drop
