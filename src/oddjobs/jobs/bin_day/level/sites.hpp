#pragma once

#include "oddjobs/jobs/bin_day/level/level.hpp"

#include <functional>

namespace oddjobs::bin_day {

/// Takes up to `count` of a route's straight streets, spread along it, that nothing else has taken.
std::vector<Leg> claim_sites(Level& level, std::span<const Leg> route, int count,
                             benday::Random& random);

/// A site's whole tile, facing the way that the route crosses it.
Footprint area_of(const Level& level, Leg site);

/// A strip right across a site, on which something holds the truck up for so many seconds. Parked
/// cars and work are moved off it, the work by `berth` metres more.
Footprint lay_strip(Level& level, Leg site, float half_width, float berth, int seconds_lost);

/// Levels share their town, so a change is made to a copy.
void edit_town(Level& level, const std::function<void(Town&)>& edit);

void clear_parked_cars(Level& level);

/// Lengthens par and the time limit, for whatever holds the truck up.
void allow_time(Level& level, int seconds);

} // namespace oddjobs::bin_day
