#include "benday/ui/split_screen.hpp"

namespace benday {

SplitScreen::SplitScreen(const Rect& area, int count) : whole(area) {
    const ivec2 grid{count > 2 ? 2 : 1, count > 1 ? 2 : 1};
    const vec2 size = area.size / vec2{grid};
    for (int index = 0; index < grid.x * grid.y; ++index) {
        const ivec2 cell{index % grid.x, index / grid.x};
        const Rect part{area.corner + vec2{cell} * size, size};
        if (index < count) {
            views.push_back(part);
        } else {
            spare = part;
        }
    }
}

void SplitScreen::draw_borders(Canvas& canvas) const {
    constexpr float width = 10;
    if (views.size() > 1) {
        canvas.fill(centred(whole.centre(), {whole.size.x, width}), ink_colour);
    }
    if (views.size() > 2) {
        canvas.fill(centred(whole.centre(), {width, whole.size.y}), ink_colour);
    }
}

} // namespace benday
