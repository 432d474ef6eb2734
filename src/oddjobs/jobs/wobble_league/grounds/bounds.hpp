#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// Turns an animal that runs into something round, so that it goes past at full speed.
void slip_past_obstacles(Roam& roam, int seat, const benday::Controls& controls);

/// One camera holds them all, so nobody can run farther from another than it can show.
void keep_together(Roam& roam, int seat, benday::Buttons down);

/// After the world has moved, keeps animals and balls inside the park's edge and above its terrain.
void keep_in_park(Roam& roam);

} // namespace oddjobs::wobble_league
