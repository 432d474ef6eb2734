#pragma once

#include "oddjobs/jobs/bag_drop/rules/bag.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

Colour colour_of(Hue hue);

/// Colour never stands alone: each has a shape, which is an icon.
std::string_view shape_of(Hue hue);

/// A colour's shape on a disc of it.
void draw_badge(Canvas& canvas, Hue hue, vec2 centre, float size);

struct BagLook {
    Hue hue = Hue::red;
    Form form = Form::plain;
    int number = 0; ///< It picks a plain bag's sort of case.
    bool is_cracked = false;
};

std::string_view icon_of(Form form);

/// About the canvas's origin. `size` is that of a tile.
void draw_bag(Canvas& canvas, const BagLook& look, float size, float tilt = 0);

} // namespace oddjobs::bag_drop
