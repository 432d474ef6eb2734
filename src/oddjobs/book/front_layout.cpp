#include "oddjobs/book/front_layout.hpp"

#include "benday/core/assert.hpp"

#include <cmath>

namespace oddjobs {

std::vector<SlantedPanel> job_panels(int jobs) {
    BENDAY_ASSERT(jobs > 0);
    constexpr vec2 room{532, 606};
    constexpr float gutter = 8;
    constexpr float lean = 22;
    constexpr float width_swing = 26;
    const int rows = (jobs + 1) / 2;
    const float height = std::floor((room.y + 2 * gutter) / static_cast<float>(rows)) - 2 * gutter;
    std::vector<SlantedPanel> panels;
    for (int row = 0; row < rows; ++row) {
        const float top = 8 + static_cast<float>(row) * (height + 2 * gutter);
        if (row == 0 && jobs % 2 == 1) {
            panels.push_back({on_page(right_page, {0, top}, {room.x, height})});
            continue;
        }
        // As in a comic, no two rows are cut alike.
        const bool is_odd = row % 2 == 1;
        const float width = (room.x - gutter) / 2 + (is_odd ? width_swing : -width_swing);
        const vec2 high{is_odd ? lean : 0, 0};
        const vec2 low{is_odd ? 0 : lean, 0};
        panels.push_back({on_page(right_page, {0, top}, {width, height}), {{{}, low, high, {}}}});
        panels.push_back(
            {on_page(right_page, {width + gutter, top}, {room.x - width - gutter, height}),
             {{high, {}, {}, low}}});
    }
    return panels;
}

} // namespace oddjobs
