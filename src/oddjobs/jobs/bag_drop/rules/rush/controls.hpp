#pragma once

#include "oddjobs/jobs/bag_drop/rules/cursor.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/rush.hpp"

namespace oddjobs::bag_drop {

/// A seat starts on the first of its own junctions.
Cursor first_cursor(const Rush& rush, int seat);

/// The snag that `attack` takes a seat to: the one under its cursor, or else the oldest on its
/// side.
const Snag* snag_for(const Rush& rush, const Cursor& cursor, int seat);

/// Does what one seat's commands and controls ask for in one tick.
void take_input(Rush& rush, Cursor& cursor, int seat, const benday::Input& input, Events& events);

} // namespace oddjobs::bag_drop
