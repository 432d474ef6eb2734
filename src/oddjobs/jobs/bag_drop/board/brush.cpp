#include "oddjobs/jobs/bag_drop/board/brush.hpp"

#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"

#include <utility>

namespace oddjobs::bag_drop {

void Brush::put_down(Sheet& sheet) {
    if (!can_edit(sheet, tile)) {
        return;
    }
    is_down_ = true;
    has_moved_ = false;
    has_placed_ = false;
    first_ = tile;
    steps_.clear();
    if (mode == Mode::lay) {
        lay(sheet);
    } else if (mode == Mode::erase) {
        sheet.pieces.erase(tile);
    } else if (mode == Mode::open) {
        opens_ = !sheet.open.contains(tile);
        set_open(sheet, tile, opens_);
    }
}

void Brush::move_to(Sheet& sheet, Tile target) {
    if (!is_down_) {
        tile = target;
    }
    while (tile != target) {
        const Heading way = way_toward(target - tile);
        if (!can_edit(sheet, tile + step(way))) {
            return;
        }
        step_toward(sheet, way);
        tile += step(way);
        has_moved_ = true;
    }
}

void Brush::lift(Sheet& sheet) {
    const bool is_on_its_like = mode == Mode::lay && sheet.at(tile).is_like(part);
    if (is_tapping() && (mode == Mode::rotate || is_on_its_like)) {
        rotate(sheet, tile);
    } else if (!steps_.empty()) {
        join_up(sheet, tile);
    }
    abandon();
}

void Brush::abandon() {
    is_down_ = false;
    steps_.clear();
}

bool Brush::is_down() const {
    return is_down_;
}

bool Brush::is_tapping() const {
    return is_down_ && !has_moved_ && !has_placed_;
}

/// A belt takes no other piece's place, so that a stroke can start from one. An ordered flight
/// gains a place with each press.
void Brush::lay(Sheet& sheet) {
    Piece there = sheet.at(tile);
    has_placed_ = true;
    if (there.kind == Kind::ordered_flight && part.kind == there.kind) {
        there.order.insert(there.order.end(), part.order.begin(), part.order.end());
        there.order.resize(std::min(there.order.size(), longest_order));
        sheet.put(tile, there);
    } else if (part.kind == Kind::belt ? there.kind == Kind::floor : !there.is_like(part)) {
        place(sheet, tile, part);
    } else {
        has_placed_ = false;
    }
}

/// Whatever it has placed, a drag lays belts from there. Going back takes them up again.
void Brush::step_toward(Sheet& sheet, Heading way) {
    const Tile next = tile + step(way);
    if (mode == Mode::erase) {
        sheet.pieces.erase(next);
    } else if (mode == Mode::open) {
        const Tile low = glm::min(first_, next);
        const Tile high = glm::max(first_, next);
        for (int row = low.y; row <= high.y; ++row) {
            for (int column = low.x; column <= high.x; ++column) {
                set_open(sheet, {column, row}, opens_);
            }
        }
    } else if (!steps_.empty() && steps_.back().from == next) {
        sheet.put(tile, steps_.back().piece_entered);
        sheet.put(next, steps_.back().piece_left);
        steps_.pop_back();
    } else if (mode == Mode::lay) {
        const bool crosses = !steps_.empty() && steps_.back().from + step(way) == tile &&
                             sheet.open.contains(tile) && can_cross(sheet, sheet.at(tile), way);
        steps_.push_back({tile, sheet.at(tile), sheet.at(next)});
        if (crosses) {
            sheet.put(tile, {Kind::crossing});
        }
        lead_on(sheet, tile, way);
    }
}

} // namespace oddjobs::bag_drop
