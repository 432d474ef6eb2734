#include "oddjobs/jobs/sundae_drive/view/hud/label_card.hpp"

#include <cmath>

namespace oddjobs::sundae_drive {

benday::vec2 card_size(benday::Canvas& canvas, const benday::Label& label) {
    return {std::round(row_width(canvas, label.parts)) + 20, 35};
}

void draw_label_card(benday::Canvas& canvas, const benday::Label& label, const benday::Rect& card) {
    const benday::Canvas::Scope grown = canvas.place({.at = card.centre(), .scale = label.scale});
    canvas.card(benday::centred({}, card.size), {.fill = label.fill, .shadow = 3});
    draw_row(canvas, label.parts, {10 - card.size.x / 2, 0});
}

} // namespace oddjobs::sundae_drive
