#include "oddjobs/jobs/bag_drop/editor/brush.hpp"

#include "oddjobs/jobs/bag_drop/editor/sheet_edits.hpp"

#include <cstdlib>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

Heading way_toward(Tile offset) {
    if (std::abs(offset.x) >= std::abs(offset.y)) {
        return offset.x > 0 ? Heading::east : Heading::west;
    }
    return offset.y > 0 ? Heading::south : Heading::north;
}

void restore(Sheet& sheet, Tile tile, const Piece& piece) {
    if (piece.kind == Kind::floor) {
        sheet.pieces.erase(tile);
    } else {
        sheet.pieces[tile] = piece;
    }
}

} // namespace

void Brush::put_down(Draft& draft) {
    Sheet& sheet = draft.now;
    if (!can_edit(sheet, tile)) {
        return;
    }
    const Piece there = sheet.at(tile);
    is_down_ = true;
    has_moved_ = false;
    steps_.clear();
    began_on_its_kind_ = !kind || (there.kind == kind && (!there.has_hue() || there.hue == hue));
    if (kind == Kind::floor) {
        sheet.pieces.erase(tile);
    } else if (kind && !began_on_its_kind_ && (kind != Kind::belt || there.kind == Kind::floor)) {
        place(sheet, tile, *kind, hue);
    }
}

void Brush::move_to(Draft& draft, Tile target) {
    if (!is_down_) {
        tile = target;
    }
    while (tile != target) {
        const Heading way = way_toward(target - tile);
        if (!can_edit(draft.now, tile + step(way))) {
            return;
        }
        step_toward(draft.now, way);
        tile += step(way);
        has_moved_ = true;
    }
}

/// Whatever it has placed, a drag lays belts from there. Going back takes them up again.
void Brush::step_toward(Sheet& sheet, Heading way) {
    const Tile next = tile + step(way);
    if (kind == Kind::floor) {
        sheet.pieces.erase(next);
    } else if (!steps_.empty() && steps_.back().from == next) {
        restore(sheet, tile, steps_.back().piece_entered);
        restore(sheet, next, steps_.back().piece_left);
        steps_.pop_back();
    } else if (kind) {
        steps_.push_back({tile, sheet.at(tile), sheet.at(next)});
        lead_on(sheet, tile, way);
    }
}

void Brush::lift(Draft& draft) {
    if (std::exchange(is_down_, false) && began_on_its_kind_ && !has_moved_) {
        rotate(draft.now, tile);
    }
    tile += settle(draft.now);
    draft.commit();
}

bool Brush::is_down() const {
    return is_down_;
}

} // namespace oddjobs::bag_drop
