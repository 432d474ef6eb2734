#include "oddjobs/jobs/bag_drop/rules/layout.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

std::vector<benday::Wall> walls_of(const Sheet& sheet) {
    constexpr int to_edge = wall_steps / 2;
    constexpr int to_rail = to_edge - 1;
    std::vector<benday::Wall> walls;
    for (const auto& [tile, piece] : sheet.pieces) {
        if (!piece.carries()) {
            continue;
        }
        const Tile middle = tile * wall_steps;
        const std::vector<Heading> ways_in = sheet.ways_onto(tile);
        const std::vector<Heading> ways_out = sheet.ways_off(tile);
        for (const Heading side : benday::all_headings) {
            const Tile rail = middle + step(side) * to_rail;
            const Tile aside = step(turned(side, 1)) * to_rail;
            if (std::ranges::count(ways_out, side) + std::ranges::count(ways_in, opposite(side)) >
                0) {
                walls.push_back({rail - aside, rail - aside + step(side)});
                walls.push_back({rail + aside, rail + aside + step(side)});
            } else {
                walls.push_back({rail - aside, rail + aside});
            }
        }
    }
    return walls;
}

Track::Track(Board laid)
    : board(std::move(laid)), walls(benday::merge_walls(walls_of(board.sheet()))) {}

Layout::Layout(Board board)
    : first_(board.sheet()), track_(std::make_unique<Track>(std::move(board))) {}

const Track& Layout::track() const {
    return *track_;
}

const Board& Layout::board() const {
    return track_->board;
}

const ByTile<Piece>& Layout::state() const {
    return changes_;
}

void Layout::set_state(ByTile<Piece> changes) {
    if (changes != changes_) {
        Sheet sheet = first_;
        for (const auto& [tile, piece] : changes) {
            sheet.put(tile, piece);
        }
        *track_ = Track(Board(std::move(sheet)));
    }
    changes_ = std::move(changes);
}

} // namespace oddjobs::bag_drop
