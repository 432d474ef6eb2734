#pragma once

#include "oddjobs/jobs/wobble_league/park/captioner.hpp"

namespace oddjobs::wobble_league {

/// The area's name, and how many prizes have been earned.
void draw_tally(Captioner& captioner);

/// The labels of the gates, doors, barriers and trophies that the party is near, and a pointer to
/// the nearest match.
void draw_signposts(Captioner& captioner);

benday::Notice grounds_briefing(const benday::Locale& locale, const Roam& roam);

/// The park from above, with its gates, its hosts, and a padlock on each area that is shut.
void draw_grounds_map(const benday::Frame& frame, const Roam& roam, const benday::Rect& room);

} // namespace oddjobs::wobble_league
