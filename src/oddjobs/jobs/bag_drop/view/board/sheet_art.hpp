#pragma once

#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// The floor of the editor, and of pictures of a board.
constexpr Colour floor_colour = benday::rgb(0x2b2a48);

/// A sheet as it starts, with no bags. `steps` is how many tiles its belts have moved.
void draw_sheet(const Easel& easel, const Sheet& sheet, std::string_view feeder_word, float steps);

/// A whole board as players first see it, fitted into a card.
void draw_miniature(Canvas& canvas, const Sheet& sheet, const Rect& card,
                    std::string_view feeder_word);

} // namespace oddjobs::bag_drop
