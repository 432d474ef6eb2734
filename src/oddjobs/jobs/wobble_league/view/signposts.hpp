#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// The icons over the gates, the labels of whatever the party is near, and the tally of finds.
void draw_signposts(const benday::Frame& frame, const benday::Viewport& viewport, const Roam& roam);

benday::Notice grounds_briefing(const benday::Locale& locale, const Roam& roam);

/// The four areas, with a padlock on those that are shut.
void draw_grounds_map(const benday::Frame& frame, const Roam& roam, const benday::Rect& room);

} // namespace oddjobs::wobble_league
