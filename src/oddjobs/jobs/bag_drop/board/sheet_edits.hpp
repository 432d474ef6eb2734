#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

// What the editor and a builder can do to a sheet. Each works out from the neighbours which way
// things point.

/// A new sheet, with a feeder and one bag.
Sheet blank_sheet();

/// The board may grow by one row above it and one column to its left, until `settle` is called.
bool can_edit(const Sheet& sheet, Tile tile);

/// The heading that most nearly leads along an offset.
Heading way_toward(Tile offset);

/// Makes what is on a tile lead that way, and puts a belt where it leads if that is floor.
void lead_on(Sheet& sheet, Tile from, Heading way);

/// Bends a belt that leads to bare floor into a fixed piece beside it, to which nothing leads yet.
void join_up(Sheet& sheet, Tile tile);

/// Whether a stroke that goes straight over that piece leaves a crossing: it is a belt that runs
/// the other way, and the tray has a crossing to spare.
bool can_cross(const Sheet& sheet, const Piece& piece, Heading way);

/// A part with the ways that it gets if it is placed there.
Piece fitted(const Sheet& sheet, Tile tile, Piece part);

/// A feeder, and a colour's one pad, move here. A note moves aside.
void place(Sheet& sheet, Tile tile, Piece part);

/// Opens a tile to builders, or closes it. What they cannot lay stays fixed.
void set_open(Sheet& sheet, Tile tile, bool is_open);

/// A fork goes through every pair of ways by which no belt comes in. An ordered flight loses its
/// last place.
void rotate(Sheet& sheet, Tile tile);

/// How far the board reaches to the left of column A, and above its first row.
Tile overhang_of(const Sheet& sheet);

/// Moves everything by the overhang, and gives that.
Tile settle(Sheet& sheet);

} // namespace oddjobs::bag_drop
