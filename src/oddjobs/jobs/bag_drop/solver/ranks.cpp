#include "oddjobs/jobs/bag_drop/solver/ranks.hpp"

#include <ranges>

namespace oddjobs::bag_drop {
namespace {

constexpr std::size_t tile_count = std::size_t{longest_side} * longest_side;

int index_of(Tile tile) {
    return tile.y * longest_side + tile.x;
}

/// The tiles that bags can reach, for Kosaraju's way of finding the loops among them.
struct Reach {
    void walk(const Board& board, Tile tile) {
        is_reached[index_of(tile)] = true;
        const Piece& piece = board.at(tile);
        std::vector<Tile> onward;
        for (const Heading exit : piece.exits()) {
            onward.push_back(tile + step(exit));
        }
        if (piece.kind == Kind::teleport) {
            onward.push_back(board.pad(piece.hue));
        }
        std::erase_if(onward, [&](Tile next) { return !board.at(next).carries(); });
        for (const Tile next : onward) {
            sources[index_of(next)].push_back(index_of(tile));
            if (!is_reached[index_of(next)]) {
                walk(board, next);
            }
        }
        finished.push_back(index_of(tile));
    }

    std::vector<bool> is_reached = std::vector<bool>(tile_count);
    std::vector<std::vector<int>> sources{tile_count};
    std::vector<int> finished; ///< Each after all that it led the walk to.
};

} // namespace

Ranks::Ranks(const Board& board) : ranks_(tile_count) {
    Reach reach;
    reach.walk(board, board.feeder());
    int rank = 0;
    for (const int first : std::views::reverse(reach.finished)) {
        ++rank;
        for (std::vector open{first}; !open.empty();) {
            const int tile = open.back();
            open.pop_back();
            if (ranks_[tile] == 0) {
                ranks_[tile] = rank;
                open.insert(open.end(), reach.sources[tile].begin(), reach.sources[tile].end());
            }
        }
    }
}

int Ranks::of(Tile tile) const {
    return ranks_.empty() ? 0 : ranks_[index_of(tile)];
}

} // namespace oddjobs::bag_drop
