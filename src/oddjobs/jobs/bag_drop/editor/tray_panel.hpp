#pragma once

#include "benday/app/menu.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/book/workshop/editor_key.hpp"
#include "oddjobs/jobs/bag_drop/board/brush.hpp"
#include "oddjobs/jobs/bag_drop/editor/draft.hpp"

namespace oddjobs::bag_drop {

/// The tray of a sheet with open floor. A press on one of its pieces takes a spare one away, and
/// the first key adds one of what the brush lays. Both must outlive the menu's next act.
void draw_tray_panel(const benday::Frame& frame, Menu& menu, Draft& draft, const Brush& brush,
                     const benday::Rect& area);

/// Makes an edited sheet's tray hold what now lies on its open floor, and the spares that it had.
/// A new tray has some spare belts, so that a test has something to lay.
void restock(const Sheet& before, Sheet& edited);

} // namespace oddjobs::bag_drop
