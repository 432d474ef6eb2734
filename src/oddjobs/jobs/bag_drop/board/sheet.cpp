#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

const Piece& Sheet::at(Tile tile) const {
    static const Piece floor;
    const auto found = pieces.find(tile);
    return found == pieces.end() ? floor : found->second;
}

void Sheet::put(Tile tile, const Piece& piece) {
    if (piece.kind == Kind::floor) {
        pieces.erase(tile);
    } else {
        pieces[tile] = piece;
    }
}

ByTile<Piece> Sheet::laid() const {
    ByTile<Piece> found = pieces;
    std::erase_if(found, [this](const auto& entry) { return !open.contains(entry.first); });
    return found;
}

Tray Sheet::laid_parts() const {
    Tray parts;
    for (const auto& [tile, piece] : laid()) {
        add_to(parts, piece, 1);
    }
    return parts;
}

int Sheet::spare(const Piece& part) const {
    const auto is_laid = [&](Tile tile) {
        return at(tile).is_like(part);
    };
    return count_in(tray, part) - static_cast<int>(std::ranges::count_if(open, is_laid));
}

Sheet Sheet::unbuilt() const {
    Sheet bare = *this;
    std::erase_if(bare.pieces, [this](const auto& entry) { return open.contains(entry.first); });
    return bare;
}

std::vector<Heading> Sheet::ways_onto(Tile tile) const {
    std::vector<Heading> ways;
    for (const Heading heading : benday::all_headings) {
        Tile source = tile - step(heading);
        while (at(source).kind == Kind::crossing) {
            source -= step(heading);
        }
        if (std::ranges::count(at(source).exits(), heading) > 0) {
            ways.push_back(heading);
        }
    }
    return ways;
}

std::vector<Heading> Sheet::ways_off(Tile tile) const {
    const Piece& piece = at(tile);
    if (piece.kind == Kind::crossing) {
        return ways_onto(tile);
    }
    return {piece.exits().begin(), piece.exits().end()};
}

std::string Sheet::name_of(Tile tile) const {
    return benday::cell_name({tile.x, tile.y + static_cast<int>(head.size())});
}

std::optional<Tile> Sheet::tile_named(std::string_view cell) const {
    const std::optional<benday::Cell> place = benday::parse_cell_name(cell);
    if (!place) {
        return std::nullopt;
    }
    return Tile{place->column, place->row - static_cast<int>(head.size())};
}

std::pair<Tile, Tile> corners_of(const Sheet& sheet) {
    std::vector<Tile> tiles(sheet.open.begin(), sheet.open.end());
    for (const auto& entry : sheet.pieces) {
        tiles.push_back(entry.first);
    }
    Tile low = tiles.empty() ? Tile{} : tiles.front();
    Tile high = low;
    for (const Tile tile : tiles) {
        low = glm::min(low, tile);
        high = glm::max(high, tile);
    }
    return {low, high};
}

} // namespace oddjobs::bag_drop
