#pragma once

#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

namespace oddjobs::bag_drop {

struct BoothLook {
    std::string words; ///< A feeder's name, or a flight's count.
    int aboard = 0;    ///< The places of its order that are taken.
    float scale = 1;
};

/// The colour of a feeder, from 0.
Colour colour_of_feeder(int feeder);

/// A feeder or a flight, which stand over the bags.
void draw_booth(const Easel& easel, const Sheet& sheet, Tile tile, const BoothLook& look);

} // namespace oddjobs::bag_drop
