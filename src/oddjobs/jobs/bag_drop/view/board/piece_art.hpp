#pragma once

#include "oddjobs/jobs/bag_drop/board/gate.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

namespace oddjobs::bag_drop {

struct GateLook {
    float way = 0;  ///< From 0, its first, to 1. It overshoots as it swings.
    float open = 0; ///< The same for its bar, which shuts the other way.
    int number = 1;
    float scale = 1;
};

/// A piece that bags ride over, other than a belt. Only gates use the look's ways and number.
void draw_piece(const Easel& easel, Tile tile, const Piece& piece, const GateLook& look,
                float seconds);

/// A dock, with the number by which teleports are aimed at it.
void draw_dock(const Easel& easel, Tile tile, int number);

/// The wires from plates to their gates.
void draw_wires(const Easel& easel, const Sheet& sheet);

/// A piece alone, about the canvas's origin, for a key or a tray. `size` is that of a tile.
void draw_part(Canvas& canvas, const Piece& part, float size, std::string_view feeder_word);

} // namespace oddjobs::bag_drop
