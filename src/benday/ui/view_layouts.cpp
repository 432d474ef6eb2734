#include "benday/core/assert.hpp"
#include "benday/ui/minimap.hpp"
#include "benday/ui/ring_lens.hpp"
#include "benday/ui/split_screen.hpp"

#include <cmath>

namespace benday {

SplitScreen::SplitScreen(const Rect& area, int count) : whole(area) {
    BENDAY_ASSERT(count >= 1 && count <= 4);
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

Thing Minimap::marker(const MeshRef& mesh, vec2 position, float yaw, float scale) const {
    const Placement placement{
        .at = raised(position), .yaw = yaw, .scale = vec3{scale * metres / side}};
    return {.mesh = mesh, .transform = placement.matrix(), .layers = marker_layer};
}

void Minimap::draw(Canvas& canvas, vec2 corner) const {
    constexpr float height = 50;
    constexpr float half_border = 1.5f;
    const Camera overhead{.eye = raised(centre, height),
                          .target = raised(centre),
                          .up = {0, 0, -1},
                          .orthographic_height = metres};
    canvas.card({corner, vec2{side}}, {.fill = background, .see_through = see_through});
    canvas.inset(
        {.camera = overhead, .sees = marker_layer | ground_plan_layer, .background = background},
        {corner + half_border, vec2{side - 2 * half_border}});
}

std::vector<vec2> RingLens::points_of(ivec2 place, int radius, vec2 nudge) const {
    const float slip = nudge.x - drift.x;
    const int reach = radius + static_cast<int>(area.size.x / 2 / scale + std::abs(slip)) + 1;
    const float y = level_of(static_cast<float>(place.y) + nudge.y);
    std::vector<vec2> points;
    for (const int gap : ring.gaps_within(centre, place.x, reach)) {
        points.emplace_back(area.centre().x + (static_cast<float>(gap) + slip) * scale, y);
    }
    return points;
}

float RingLens::level_of(float height) const {
    return area.centre().y - (height - drift.y) * scale;
}

RingLens RingLens::distant(int times, int anchor) const {
    BENDAY_ASSERT(times > 0 && ring.length % times == 0);
    const int along = ring.wrap(centre - anchor);
    RingLens far = *this;
    far.ring.length = ring.length / times;
    far.centre = along / times;
    far.drift = (drift + vec2{along % times, 0}) / static_cast<float>(times);
    return far;
}

} // namespace benday
