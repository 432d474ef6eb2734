#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// Adds the terrain, the bridge, barriers, buildings, obstacles, rooms and tasks' pieces to the
/// world.
void add_solids(Roam& roam);

/// Leaves only those that are on this side of the doors.
void swap_solids(Roam& roam);

} // namespace oddjobs::wobble_league
