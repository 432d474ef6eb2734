#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"

namespace oddjobs::bag_drop {

/// Each is the file data/carousels/NAME.csv: a loop on which every junction's first way keeps bags
/// circling. There is one for each day of Rush, and then the half that Versus mirrors.
constexpr std::array<std::string_view, 7> carousel_names{"ring",  "horseshoe", "shortcut", "pier",
                                                         "eight", "twins",     "duel"};

constexpr int duel_carousel = 6;

/// Deals so many colours out to a carousel's flights.
Sheet with_colours(Sheet carousel, int colours, benday::Random random);

/// Adds a mirror image on the right, which the second feeder serves.
Sheet with_mirror_image(Sheet carousel);

/// 1 for the right half of a board with two feeders, and otherwise 0.
int side_at(const Board& board, vec2 point);

/// The flights of a side, in reading order.
std::vector<Tile> flights_of(const Board& board, int side);

} // namespace oddjobs::bag_drop
