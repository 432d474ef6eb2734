#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/teams.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"

namespace oddjobs::bag_drop {

/// A gate of a carousel, which only one seat works.
struct Junction {
    Tile tile{};
    int owner = 0;
    std::optional<Tile> flight; ///< The one that its second way leads straight to.
    bool suits_pusher = false;
    bool is_pusher = false; ///< It never turns, but shoves off whatever is on it.
    int pushed_at = -1000;  ///< By the hall's clock.

    BENDAY_FIELDS(tile, owner, flight, suits_pusher, is_pusher, pushed_at);
};

/// The side that a seat plays on.
int side_of_seat(const Board& board, const benday::Teams& teams, int seat);

/// One for each of the board's gates, in their order. Each seat gets a stretch of neighbours on its
/// own side, and every second junction with a flight suits a pusher.
std::vector<Junction> share_out_junctions(const Board& board, const benday::Teams& teams);

} // namespace oddjobs::bag_drop
