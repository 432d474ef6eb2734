#include "oddjobs/jobs/bag_drop/rules/puzzle/builder.hpp"

#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"

#include <utility>

namespace oddjobs::bag_drop {

Builder::Builder(Puzzle& puzzle, Cursor& cursor, Events& events)
    : puzzle_(puzzle), cursor_(cursor), events_(events) {}

/// The brush works on a copy, from which the puzzle takes what a player may do.
template <typename Edit>
void Builder::edit(Edit change) {
    Sheet sheet = puzzle_.board().sheet();
    change(sheet);
    puzzle_.build_as(sheet, cursor_.tile(), events_);
}

void Builder::move_to(Tile tile) {
    const auto [low, high] = corners_of(puzzle_.board().sheet());
    const Tile target = glm::clamp(tile, low, high);
    cursor_.zone = Cursor::Zone::board;
    cursor_.has_moved = true;
    if (!cursor_.brush.is_down()) {
        cursor_.brush.tile = target;
    }
    while (cursor_.tile() != target) {
        const Tile next = cursor_.tile() + step(way_toward(target - cursor_.tile()));
        edit([&](Sheet& sheet) { cursor_.brush.move_to(sheet, next); });
    }
}

void Builder::press() {
    const Tile tile = cursor_.tile();
    if (!puzzle_.is_built()) {
        turn(tile);
        return;
    }
    puzzle_.begin_step();
    const bool is_fixed = !puzzle_.board().sheet().open.contains(tile);
    // Nothing can be placed on a fixed tile, but a belt may start from one.
    const Piece part =
        std::exchange(cursor_.brush.part, is_fixed ? Piece{Kind::belt} : cursor_.brush.part);
    edit([&](Sheet& sheet) { cursor_.brush.put_down(sheet); });
    cursor_.brush.part = part;
}

/// Once a sort has run out, the brush goes back to belts.
void Builder::lift() {
    Brush& brush = cursor_.brush;
    if (!brush.is_down()) {
        return;
    }
    const Piece there = puzzle_.board().at(brush.tile);
    const bool is_laying = brush.mode == Brush::Mode::lay;
    const bool rotates =
        there.is_like(brush.part) && puzzle_.board().sheet().open.contains(brush.tile);
    if (brush.is_tapping() && is_laying && there.is_gate() && !rotates) {
        brush.abandon();
        turn(brush.tile);
        return;
    }
    const bool has_laid = !brush.is_tapping();
    edit([&](Sheet& sheet) { brush.lift(sheet); });
    if (is_laying && has_laid && cursor_.pick > 0 &&
        puzzle_.board().sheet().spare(brush.part) == 0) {
        pick(0);
    }
}

void Builder::turn(Tile tile) {
    const std::optional<int> index = puzzle_.board().gate_at(tile);
    if (!index) {
        return;
    }
    const Piece& piece = puzzle_.board().at(tile);
    Gate gate = puzzle_.planner().gates()[*index];
    if (piece.is_fork()) {
        gate.way = 1 - gate.way;
    } else {
        gate.number = gate.number % highest_number_of(puzzle_.board(), piece) + 1;
    }
    puzzle_.set_gate(tile, gate, events_);
}

void Builder::raise(Tile tile) {
    const std::optional<int> index = puzzle_.board().gate_at(tile);
    if (!index || puzzle_.board().at(tile).kind != Kind::count_gate) {
        turn(tile);
        return;
    }
    Gate gate = puzzle_.planner().gates()[*index];
    gate.number = gate.number % highest_number + 1;
    puzzle_.set_gate(tile, gate, events_);
}

void Builder::rotate(Tile tile) {
    if (!puzzle_.board().sheet().open.contains(tile) || has_number(puzzle_.board().at(tile))) {
        raise(tile);
        return;
    }
    puzzle_.begin_step();
    edit([tile](Sheet& sheet) { bag_drop::rotate(sheet, tile); });
}

void Builder::erase(Tile tile) {
    edit([tile](Sheet& sheet) { sheet.pieces.erase(tile); });
}

void Builder::pick(int index) {
    const Tray& tray = puzzle_.board().sheet().tray;
    if (!puzzle_.is_built() || index < 0 || index > std::ssize(tray)) {
        return;
    }
    const bool is_eraser = index == std::ssize(tray);
    cursor_.pick = index;
    cursor_.brush.abandon();
    cursor_.brush.mode = is_eraser ? Brush::Mode::erase : Brush::Mode::lay;
    cursor_.brush.part = is_eraser ? Piece{Kind::belt} : tray[index].part;
}

} // namespace oddjobs::bag_drop
