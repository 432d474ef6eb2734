#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/input.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"

namespace oddjobs::bag_drop {

/// What the buttons under a puzzle do. Each is a command too.
enum class Tool { hint, undo, speed, go, step, pause, resume, stop };

constexpr std::array<std::string_view, 8> tool_names{"hint", "undo",  "speed",  "go",
                                                     "step", "pause", "resume", "stop"};

constexpr int slot_count = 4;

/// The player's button that works each slot of the bar, wherever their cursor is.
constexpr std::array<benday::Button, slot_count> slot_buttons{
    benday::Button::special, benday::Button::prev, benday::Button::next, benday::Button::dash};

/// A seat's place: on a gate, or on a slot of the bar below the board.
struct Cursor {
    int gate = 0; ///< The one that it is on, or was on last.
    std::optional<int> slot;
    bool has_moved = false;

    benday::Controls held;
    int ticks_held = 0; ///< Of the stick, in one direction.

    BENDAY_FIELDS(gate, slot, has_moved, held, ticks_held);
};

/// The way that a stick steps the cursor in this tick: once as it is pushed, and again and again if
/// it is held.
std::optional<Heading> take_push(Cursor& cursor, const benday::Controls& controls);

/// Jumps to the nearest gate that way. Below the last gate is the bar, if there is one.
void move_cursor(Cursor& cursor, const Board& board, Heading way, bool has_bar);

} // namespace oddjobs::bag_drop
