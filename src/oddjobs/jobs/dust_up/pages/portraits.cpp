#include "oddjobs/jobs/dust_up/pages/portraits.hpp"

#include "oddjobs/jobs/dust_up/house/ladder.hpp"
#include "oddjobs/jobs/dust_up/view/rooms_view.hpp"
#include "oddjobs/jobs/dust_up/view/space_view.hpp"

#include <cmath>

namespace oddjobs::dust_up {

void draw_backdrop(Canvas& canvas, const Rect& area, int house) {
    constexpr float room_height = 290; ///< Centimetres, with some of its floor.
    constexpr std::array<std::string_view, house_names.size()> rooms{"tea_room", "lockers",
                                                                     "lobby"};
    const Canvas::Scope clipped = canvas.clip(area);
    const Brush brush{canvas, std::max(area.size.y / room_height, area.size.x / 780)};
    canvas.fill(area, decor_of(house).space);
    const Canvas::Scope placed =
        brush.about(area.corner + vec2{area.size.x / 2, area.size.y - 28 * brush.zoom});
    draw_room(brush, rooms.at(house));
}

void draw_portrait(Canvas& canvas, const Figure& figure, vec2 feet, float zoom, Pose pose,
                   float seconds) {
    const float breath = std::sin(3.4f * seconds + 2 * static_cast<float>(figure.seat));
    pose.stretch += 0.03f * breath;
    pose.sway += 9 * breath;
    pose.tool += 7 * breath;
    const Brush brush{canvas, zoom};
    const Canvas::Scope placed = brush.about(feet);
    brush.draw("alien", "shadow");
    draw_alien(brush, figure, pose);
}

Figure rival_figure(int rung) {
    return {.side = Side::mess, .seat = 1, .outfit = {rivals.at(rung).breed, free_hats + rung}};
}

} // namespace oddjobs::dust_up
