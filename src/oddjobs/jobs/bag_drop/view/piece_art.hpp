#pragma once

#include "oddjobs/jobs/bag_drop/board/gate.hpp"
#include "oddjobs/jobs/bag_drop/view/easel.hpp"

namespace oddjobs::bag_drop {

Colour colour_of(Hue hue);

/// Colour never stands alone: each has a shape, which is an icon.
std::string_view shape_of(Hue hue);

/// About the canvas's origin. `size` is that of a tile.
void draw_bag(Canvas& canvas, Hue hue, float size, float tilt = 0);

struct GateLook {
    float way = 0;  ///< From 0, its first, to 1. It overshoots as it swings.
    float open = 0; ///< The same for its bar, which shuts the other way.
    int count = 1;
    float scale = 1;
};

void draw_gate(const Easel& easel, Tile tile, const Piece& piece, const GateLook& look);

/// A teleport or a pad, which lie under the bags.
void draw_portal(const Easel& easel, Tile tile, const Piece& piece, float seconds);

/// The feeder or a flight, which stand over the bags.
void draw_booth(const Easel& easel, const Sheet& sheet, Tile tile, std::string_view words,
                float scale = 1);

/// Every piece as it starts, with no bags.
void draw_pieces(const Easel& easel, const Sheet& sheet, std::string_view feeder_word,
                 float seconds);

/// A whole board, fitted into a card.
void draw_miniature(Canvas& canvas, const Sheet& sheet, const Rect& card,
                    std::string_view feeder_word);

} // namespace oddjobs::bag_drop
