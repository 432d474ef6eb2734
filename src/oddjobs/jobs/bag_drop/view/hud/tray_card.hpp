#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/hot_spots.hpp"

namespace oddjobs::bag_drop {

/// The room that the next two take, beside the board.
constexpr float tray_width = 104;
constexpr float par_width = 112;

/// The pieces that are left to lay and the eraser, down the middle of a column.
void draw_tray(const benday::Frame& frame, const State& state, const benday::Rect& column,
               HotSpots& hot);

/// The pieces laid and the steps taken, against the par.
void draw_par(const benday::Frame& frame, const Puzzle& puzzle, const benday::Rect& column);

} // namespace oddjobs::bag_drop
