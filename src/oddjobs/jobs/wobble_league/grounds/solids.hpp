#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// Adds the terrain, hedges, barriers, gates, obstacles and film sets to the world.
void add_solids(Roam& roam);

/// Leaves only those that are on this side of the doors.
void swap_solids(Roam& roam);

} // namespace oddjobs::wobble_league
