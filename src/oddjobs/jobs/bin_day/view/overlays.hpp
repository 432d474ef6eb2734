#pragma once

#include "benday/crowd/crowd.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

inline constexpr std::array<std::string_view, 6> overlay_names{"routes",     "track", "navmesh",
                                                               "fire-spots", "hulls", "chunks"};

/// Those that the frame asks for.
void draw_overlays(const benday::Frame& frame, const benday::Viewport& viewport, const State& state,
                   const benday::Crowd& crowd);

} // namespace oddjobs::bin_day
