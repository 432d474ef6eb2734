#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/input.hpp"
#include "oddjobs/jobs/bag_drop/board/brush.hpp"

namespace oddjobs::bag_drop {

/// A seat's place: on the board, or below it on the bar of tools or the queue of bags.
struct Cursor {
    enum class Zone { board, bar, queue };

    Zone zone = Zone::board;
    Brush brush;               ///< Its tile is the one that the cursor is on, or was on last.
    int pick = 0;              ///< In the tray. The eraser comes after the last piece.
    int slot = 0;              ///< In the bar.
    int bag = 0;               ///< In the queue.
    std::optional<int> pinned; ///< The bag whose way stays shown.
    bool has_moved = false;

    benday::Controls held;
    int ticks_held = 0; ///< Of the stick, in one direction.

    Tile tile() const {
        return brush.tile;
    }

    /// The bag whose way is shown.
    std::optional<int> previewed() const {
        return zone == Zone::queue ? bag : pinned;
    }

    BENDAY_FIELDS(zone, brush, pick, slot, bag, pinned, has_moved, held, ticks_held);
};

/// What a seat's controls have just done.
struct Gesture {
    /// The way that the stick steps: once as it is pushed, and again and again if it is held.
    std::optional<Heading> push;
    benday::Buttons pressed;
    benday::Buttons released;
};

Gesture take_gesture(Cursor& cursor, const benday::Controls& controls);

/// The tile that a push from another jumps to, if any lies that way.
std::optional<Tile> nearest_toward(std::span<const Tile> tiles, Tile from, Heading way);

} // namespace oddjobs::bag_drop
