#include "oddjobs/jobs/bag_drop/editor/brush_panel.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_editor.hpp"
#include "oddjobs/jobs/bag_drop/editor/sheet_edits.hpp"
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

/// A drag keeps to its row and column until the pointer is well out of them, so that an unsteady
/// hand lays straight belts.
Tile dragged_to(Tile from, vec2 point) {
    constexpr float slack = 0.72f;
    const vec2 away = glm::abs(point - vec2{from});
    const Tile under = tile_under(point);
    return {away.x > slack ? under.x : from.x, away.y > slack ? under.y : from.y};
}

std::optional<Kind> stepped_kind(std::optional<Kind> kind, int step) {
    const auto index = std::ranges::find(brush_kinds, kind) - brush_kinds.begin();
    return brush_kinds.at((index + std::ssize(brush_kinds) + step) % std::ssize(brush_kinds));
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
        brush_.lift(draft_);
        is_on_board_ = false;
    }
    is_pointing_ = true;
    if (is_over_board || event.kind == PointerEvent::Kind::released) {
        camera_.hear(event);
    }
    const vec2 point = camera_.point_at(event.at);
    if (is_over_board) {
        brush_.move_to(draft_,
                       brush_.is_down() ? dragged_to(brush_.tile, point) : tile_under(point));
    }
    if (event.kind == PointerEvent::Kind::released && event.button == PointerEvent::Button::left) {
        brush_.lift(draft_);
    } else if (is_over_board && event.is_press_of(PointerEvent::Button::left)) {
        brush_.put_down(draft_);
    } else if (is_over_board && event.is_press_of(PointerEvent::Button::right)) {
        rotate_here();
    }
}

void PuzzleEditor::hear_on_board(Key key) {
    if (benday::Press{.key = key}.is_direction()) {
        const Tile next = brush_.tile + step(heading_for(key));
        if (can_edit(sheet(), next)) {
            brush_.move_to(draft_, next);
        }
        return;
    }
    const bool was_down = brush_.is_down();
    brush_.lift(draft_);
    if (key == Key::use && !was_down) {
        // Only belts are laid in strokes, from one press to the next.
        brush_.put_down(draft_);
        if (brush_.kind != Kind::belt) {
            brush_.lift(draft_);
        }
    } else if (key == Key::attack) {
        rotate_here();
    } else if (key == Key::special) {
        draft_.now.pieces.erase(brush_.tile);
        draft_.commit();
    } else if (key == Key::prev || key == Key::next) {
        brush_.kind = stepped_kind(brush_.kind, key == Key::next ? 1 : -1);
    } else if (key == Key::dash || key == Key::pause) {
        is_on_board_ = false;
    }
}

void PuzzleEditor::take_shortcut(char letter) {
    brush_.lift(draft_);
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

void PuzzleEditor::rotate_here() {
    rotate(draft_.now, brush_.tile);
    if (!brush_.is_down()) {
        draft_.commit();
    }
}

} // namespace oddjobs::bag_drop
