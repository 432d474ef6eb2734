#pragma once

#include "oddjobs/module/job_module.hpp"

namespace oddjobs::wobble_league {

/// All that the game knows of Wobble League.
JobModule describe();

} // namespace oddjobs::wobble_league
