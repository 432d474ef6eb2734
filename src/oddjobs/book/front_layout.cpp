#include "oddjobs/book/front_layout.hpp"

#include "benday/core/assert.hpp"

#include <cmath>

namespace oddjobs {

std::vector<Rect> job_panel_areas(int jobs) {
    BENDAY_ASSERT(jobs > 0);
    constexpr vec2 room{532, 418};
    constexpr float gutter = 24;
    // As in a comic, no two rows are cut alike.
    constexpr float height_swing = 7;
    constexpr float width_swing = 34;

    std::vector<Rect> areas{on_page(left_page, {0, 180}, {room.x, 226})};
    const int rows = jobs / 2;
    float top = 4;
    for (int row = 0; row < rows; ++row) {
        const bool is_odd = row % 2 == 1;
        float height = std::floor((room.y + gutter) / static_cast<float>(rows)) - gutter;
        if (is_odd || row + 1 < rows) {
            height += is_odd ? -height_swing : height_swing;
        }
        if (std::ssize(areas) + 1 == jobs) {
            areas.push_back(on_page(right_page, {0, top}, {room.x, height}));
            break;
        }
        const float width = (room.x - gutter) / 2 - (is_odd ? width_swing : 0);
        areas.push_back(on_page(right_page, {0, top}, {width, height}));
        areas.push_back(
            on_page(right_page, {width + gutter, top}, {room.x - width - gutter, height}));
        top += height + gutter;
    }
    return areas;
}

} // namespace oddjobs
