#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

bool is_way_in(const Sheet& sheet, Tile tile, Heading side) {
    return std::ranges::count(sheet.ways_onto(tile), opposite(side)) > 0;
}

/// The likeliest first: where it led before, then toward other pieces, then straight on.
std::vector<Heading> likely_exits(const Sheet& sheet, Tile tile) {
    const Piece& before = sheet.at(tile);
    const std::array usual_order{Heading::east, Heading::north, Heading::south, Heading::west};
    std::vector exits(usual_order.begin(), usual_order.end());
    std::ranges::sort(exits, std::greater{}, [&](Heading way) {
        const auto earliness = usual_order.end() - std::ranges::find(usual_order, way);
        return std::tuple(!is_way_in(sheet, tile, way), std::ranges::count(before.exits(), way),
                          sheet.at(tile + step(way)).kind != Kind::floor,
                          is_way_in(sheet, tile, opposite(way)), earliness);
    });
    return exits;
}

void move_note_aside(Sheet& sheet, Tile tile) {
    if (auto note = sheet.notes.extract(tile)) {
        while (sheet.pieces.contains(note.key()) || sheet.open.contains(note.key()) ||
               sheet.notes.contains(note.key())) {
            ++note.key().x;
        }
        sheet.notes.insert(std::move(note));
    }
}

void put(Sheet& sheet, Tile tile, const Piece& piece) {
    sheet.put(tile, piece);
    if (!can_be_laid(piece)) {
        sheet.open.erase(tile);
    }
    move_note_aside(sheet, tile);
}

template <typename Value>
ByTile<Value> moved(const ByTile<Value>& values, Tile offset) {
    ByTile<Value> result;
    for (const auto& [tile, value] : values) {
        result.emplace(tile + offset, value);
    }
    return result;
}

} // namespace

Sheet blank_sheet() {
    return {.bags = {{Hue::red}}, .pieces = {{Tile{0, 3}, Piece{Kind::feeder, {Heading::east}}}}};
}

bool can_edit(const Sheet& sheet, Tile tile) {
    const auto [first, last] = corners_of(sheet);
    const Tile low = glm::min(glm::min(first, tile), 0);
    const Tile high = glm::max(last, tile);
    return std::min(low.x, low.y) >= -1 && std::max(high.x - low.x, high.y - low.y) < longest_side;
}

Heading way_toward(Tile offset) {
    if (std::abs(offset.x) >= std::abs(offset.y)) {
        return offset.x > 0 ? Heading::east : Heading::west;
    }
    return offset.y > 0 ? Heading::south : Heading::north;
}

void lead_on(Sheet& sheet, Tile from, Heading way) {
    Piece piece = sheet.at(from);
    if (piece.is_flight()) {
        return;
    }
    if (!piece.is_fork()) {
        piece.kind = piece.kind == Kind::floor ? Kind::belt : piece.kind;
        piece.ways[0] = way;
    } else if (std::ranges::count(piece.exits(), way) == 0) {
        const auto leads_nowhere = [&](int which) {
            return sheet.at(from + step(piece.ways.at(which))).kind == Kind::floor;
        };
        piece.ways.at(leads_nowhere(0) && !leads_nowhere(1) ? 0 : 1) = way;
    }
    put(sheet, from, piece);
    if (sheet.at(from + step(way)).kind == Kind::floor) {
        put(sheet, from + step(way), {Kind::belt, {way}});
    }
}

void join_up(Sheet& sheet, Tile tile) {
    const Piece belt = sheet.at(tile);
    if (belt.kind != Kind::belt || sheet.at(tile + step(belt.ways[0])).kind != Kind::floor) {
        return;
    }
    for (const Heading way : {turned(belt.ways[0], 1), turned(belt.ways[0], 3)}) {
        const Tile beside = tile + step(way);
        const Piece& piece = sheet.at(beside);
        const bool takes_bags = piece.kind == Kind::belt || piece.is_flight();
        if (takes_bags && !sheet.open.contains(beside) && !is_way_in(sheet, tile, way) &&
            sheet.ways_onto(beside).empty()) {
            lead_on(sheet, tile, way);
            return;
        }
    }
}

bool can_cross(const Sheet& sheet, const Piece& piece, Heading way) {
    return piece.kind == Kind::belt && piece.ways[0] != way && piece.ways[0] != opposite(way) &&
           sheet.spare({Kind::crossing}) > 0;
}

Piece fitted(const Sheet& sheet, Tile tile, Piece part) {
    const std::vector<Heading> exits = likely_exits(sheet, tile);
    part.ways = {exits[0], exits[1]};
    return part;
}

void place(Sheet& sheet, Tile tile, Piece part) {
    part = fitted(sheet, tile, std::move(part));
    for (auto& [other_tile, other] : sheet.pieces) {
        if ((part.is_feeder() || part.kind == Kind::pad) && other.is_like(part)) {
            other.kind = Kind::belt;
        }
    }
    put(sheet, tile, part);
}

void set_open(Sheet& sheet, Tile tile, bool is_open) {
    const Piece& piece = sheet.at(tile);
    if (is_open && (piece.kind == Kind::floor || can_be_laid(piece))) {
        sheet.open.insert(tile);
        move_note_aside(sheet, tile);
    } else {
        sheet.open.erase(tile);
    }
}

void rotate(Sheet& sheet, Tile tile) {
    Piece piece = sheet.at(tile);
    if (piece.order.size() > 1) {
        sheet.pieces[tile].order.pop_back();
    }
    if (piece.exits().empty()) {
        return;
    }
    const auto is_usable = [&](const Piece& gate) {
        const bool has_two_free_sides = sheet.ways_onto(tile).size() <= 2;
        const bool is_blocked =
            is_way_in(sheet, tile, gate.ways[0]) || is_way_in(sheet, tile, gate.ways[1]);
        return gate.ways[0] != gate.ways[1] && (!is_blocked || !has_two_free_sides);
    };
    do {
        piece.ways[0] = turned(piece.ways[0], 1);
        if (piece.ways[0] == Heading::north) {
            piece.ways[1] = turned(piece.ways[1], 1);
        }
    } while (piece.is_fork() && !is_usable(piece));
    sheet.pieces[tile] = piece;
}

Tile overhang_of(const Sheet& sheet) {
    return glm::max(-corners_of(sheet).first, 0);
}

Tile settle(Sheet& sheet) {
    const Tile offset = overhang_of(sheet);
    sheet.pieces = moved(sheet.pieces, offset);
    sheet.notes = moved(sheet.notes, offset);
    for (const Tile tile : std::exchange(sheet.open, {})) {
        sheet.open.insert(tile + offset);
    }
    return offset;
}

} // namespace oddjobs::bag_drop
