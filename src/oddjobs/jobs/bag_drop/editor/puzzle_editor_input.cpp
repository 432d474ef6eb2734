#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_editor.hpp"
#include "oddjobs/jobs/bag_drop/editor/tray_panel.hpp"
#include "oddjobs/jobs/bag_drop/rules/leg.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Key;
using benday::PointerEvent;

Heading heading_for(Key key) {
    constexpr std::array headings{Heading::north, Heading::south, Heading::west, Heading::east};
    return headings.at(static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::up));
}

} // namespace

/// Takes from the signals what is meant for the board, and leaves the rest for the menu.
void PuzzleEditor::hear(benday::Signals& signals, benday::Soundscape& sounds) {
    const ByTile<Piece> before = sheet().pieces;
    for (const PointerEvent& event : signals.pointer_events) {
        hear(event);
    }
    if (signals.clicked && board_pixels_.contains(*signals.clicked)) {
        signals.clicked.reset();
    }
    for (const char letter : signals.shortcuts) {
        take_shortcut(letter);
        signals.presses.clear();
    }
    std::erase_if(signals.presses, [this](const benday::Press& press) {
        if (press.device == benday::mouse) {
            return true;
        }
        if (press.key != Key::pause) {
            keys_ = press.device;
            // Where the brush shows, keys move it.
            is_on_board_ = is_on_board_ || (is_pointing_ && menu_.focus() == "board");
        }
        is_pointing_ = false;
        const bool is_for_board = is_on_board_;
        if (is_for_board) {
            hear_on_board(press.key);
        }
        return is_for_board;
    });
    if (is_on_board_) {
        camera_.keep_in_sight(brush_.tile, 0.3f);
    }
    if (sheet().pieces != before) {
        sounds.cues.push_back({"gate_set"});
    }
}

void PuzzleEditor::hear(const PointerEvent& event) {
    const bool is_over_board = board_pixels_.contains(event.at);
    if (is_on_board_) {
        lift_brush();
        is_on_board_ = false;
    }
    is_pointing_ = true;
    if (is_over_board || event.kind == PointerEvent::Kind::released) {
        camera_.hear(event);
    }
    const vec2 point = camera_.point_at(event.at);
    if (is_over_board) {
        edit([&](Sheet& edited) {
            brush_.move_to(edited,
                           brush_.is_down() ? dragged_to(brush_.tile, point) : tile_under(point));
        });
    }
    if (event.kind == PointerEvent::Kind::released && event.button == PointerEvent::Button::left) {
        lift_brush();
    } else if (is_over_board && event.is_press_of(PointerEvent::Button::left)) {
        edit([this](Sheet& edited) { brush_.put_down(edited); });
    } else if (is_over_board && event.is_press_of(PointerEvent::Button::right)) {
        rotate_here();
    }
}

void PuzzleEditor::hear_on_board(Key key) {
    if (benday::Press{.key = key}.is_direction()) {
        const Tile next = brush_.tile + step(heading_for(key));
        if (can_edit(sheet(), next)) {
            edit([&](Sheet& edited) { brush_.move_to(edited, next); });
        }
        return;
    }
    const bool was_down = brush_.is_down();
    lift_brush();
    if (key == Key::use && !was_down) {
        // Only belts and open floor are laid in strokes, from one press to the next.
        edit([this](Sheet& edited) { brush_.put_down(edited); });
        if (brush_.part.kind != Kind::belt || brush_.mode == Brush::Mode::rotate) {
            lift_brush();
        }
    } else if (key == Key::attack) {
        rotate_here();
    } else if (key == Key::special) {
        edit([this](Sheet& edited) { edited.pieces.erase(brush_.tile); });
        draft_.commit();
    } else if (key == Key::prev || key == Key::next) {
        brushes_.step_tool(key == Key::next ? 1 : -1);
    } else if (key == Key::dash || key == Key::pause) {
        is_on_board_ = false;
    }
}

void PuzzleEditor::take_shortcut(char letter) {
    lift_brush();
    if (letter == 'z') {
        draft_.undo();
    } else if (letter == 'y' || letter == 'Z') {
        draft_.redo();
    } else if (letter == 's') {
        save();
    } else if (letter == 't') {
        test();
    }
}

void PuzzleEditor::edit(const std::function<void(Sheet&)>& change) {
    const Sheet before = sheet();
    change(draft_.now);
    if (sheet() != before) {
        restock(before, draft_.now);
    }
}

/// A stroke is one step to undo.
void PuzzleEditor::lift_brush() {
    edit([this](Sheet& edited) { brush_.lift(edited); });
    brush_.tile += settle(draft_.now);
    draft_.commit();
}

void PuzzleEditor::rotate_here() {
    rotate(draft_.now, brush_.tile);
    if (!brush_.is_down()) {
        draft_.commit();
    }
}

} // namespace oddjobs::bag_drop
