#pragma once

#include "oddjobs/jobs/bag_drop/board/board.hpp"

namespace oddjobs::bag_drop {

/// Numbers a board's tiles from upstream to downstream: no bag ever moves to a lower rank. The
/// tiles of a loop share one. So all that happens on one rank can be settled before the next.
class Ranks {
public:
    /// Puts every tile on one rank.
    Ranks() = default;
    explicit Ranks(const Board& board);

    /// 0 for a tile that no bag can reach.
    int of(Tile tile) const;

private:
    std::vector<int> ranks_;
};

} // namespace oddjobs::bag_drop
