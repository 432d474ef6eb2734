#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// Starts an attempt at one of `tasks`. None may be under way.
void start_errand(Roam& roam, int task, int seat);

/// Plays a tick of the attempt, if there is one, and hands over the prize if it is won.
void run_errand(Roam& roam);

/// Ends any attempt, and puts its things back.
void clear_errand(Roam& roam);

} // namespace oddjobs::wobble_league
