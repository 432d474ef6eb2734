#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// The pitch or the ring from above, with each seat where it stands.
void draw_team_sheet(const benday::Frame& frame, const State& state, const benday::Rect& room);

} // namespace oddjobs::wobble_league
