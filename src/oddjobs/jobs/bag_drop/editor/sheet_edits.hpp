#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

// What the editor can do to a sheet. Each works out from the neighbours which way things point.

/// A new sheet, with a feeder and one bag.
Sheet blank_sheet();

/// The board may grow by one row above it and one column to its left, until `settle` is called.
bool can_edit(const Sheet& sheet, Tile tile);

/// Makes what is on a tile lead that way, and puts a belt where it leads if that is floor.
void lead_on(Sheet& sheet, Tile from, Heading way);

/// The one feeder, and a colour's one pad, move here. A note moves aside.
void place(Sheet& sheet, Tile tile, Kind kind, Hue hue);

/// A gate goes through every pair of ways by which no belt comes in.
void rotate(Sheet& sheet, Tile tile);

/// How far pieces lie to the left of the board, and above it.
Tile overhang_of(const Sheet& sheet);

/// Moves everything by the overhang, and gives that.
Tile settle(Sheet& sheet);

} // namespace oddjobs::bag_drop
