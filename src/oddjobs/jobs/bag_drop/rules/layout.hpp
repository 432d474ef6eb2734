#pragma once

#include "benday/geometry/walls.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"

#include <memory>

namespace oddjobs::bag_drop {

/// Walls lie on a grid of eighths of a tile.
constexpr int wall_steps = 8;

/// The walls that each tile declares: along its closed sides, and either side of its open ones.
std::vector<benday::Wall> walls_of(const Sheet& sheet);

/// A board with its walls merged, for bags to ride on.
struct Track {
    static constexpr bool is_constant = true;

    explicit Track(Board laid);

    Board board;
    std::vector<benday::Wall> walls;
};

/// A track in which pieces change during play. A snapshot holds only the changes, and the track is
/// made again from them.
class Layout {
public:
    explicit Layout(Board board);

    /// It keeps its address through every change.
    const Track& track() const;
    const Board& board() const;

    /// The pieces that lie over the first board's. They must leave a sheet with no fault.
    const ByTile<Piece>& state() const;
    void set_state(ByTile<Piece> changes);

private:
    Sheet first_;
    ByTile<Piece> changes_;
    std::unique_ptr<Track> track_;
};

} // namespace oddjobs::bag_drop
