#pragma once

#include "oddjobs/jobs/bag_drop/rules/cursor.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/puzzle.hpp"

namespace oddjobs::bag_drop {

/// Where a seat starts.
Cursor first_cursor(Puzzle& puzzle, int seat);

/// Does what one seat's commands and controls ask for in one tick.
void take_input(Puzzle& puzzle, Cursor& cursor, const benday::Input& input, Events& events);

} // namespace oddjobs::bag_drop
