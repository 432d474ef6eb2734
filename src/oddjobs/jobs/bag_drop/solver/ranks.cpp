#include "oddjobs/jobs/bag_drop/solver/ranks.hpp"

#include <ranges>

namespace oddjobs::bag_drop {
namespace {

constexpr std::size_t tile_count = std::size_t{longest_side} * longest_side;

int index_of(Tile tile) {
    return tile.y * longest_side + tile.x;
}

/// Where bags can go from a tile. A plate and its gates lead to each other too, since what passes
/// them must be settled in the order of time.
TileSet followers_of(const Board& board, Tile tile) {
    const Piece& piece = board.at(tile);
    TileSet followers;
    for (const Hue hue : all_hues) {
        const std::vector<Tile> onward = board.onward(tile, hue);
        followers.insert(onward.begin(), onward.end());
    }
    std::erase_if(followers, [&](Tile next) {
        return !board.at(next).carries() && board.at(next).kind != Kind::ordered_flight;
    });
    if (piece.has_wire()) {
        for (const auto& [other_tile, other] : board.sheet().pieces) {
            if (other.has_wire() && other.wire == piece.wire && other.kind != piece.kind) {
                followers.insert(other_tile);
            }
        }
    }
    return followers;
}

/// The tiles that bags can reach, for Kosaraju's way of finding the loops among them.
struct Reach {
    void walk(const Board& board, Tile tile) {
        is_reached[index_of(tile)] = true;
        for (const Tile next : followers_of(board, tile)) {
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
    for (const Tile feeder : board.feeders()) {
        reach.walk(board, feeder);
    }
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
