#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// The next point on the way to a place in a room or outdoors: the place itself, a door's mat, or a
/// point of the neck between two areas.
vec2 way_to(const Roam& roam, vec2 here, vec2 goal, int room);

} // namespace oddjobs::wobble_league
