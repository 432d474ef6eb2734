#include "benday/ui/ring_lens.hpp"

#include <cmath>

namespace benday {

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
    const int along = ring.wrap(centre - anchor);
    RingLens far = *this;
    far.ring.length = ring.length / times;
    far.centre = along / times;
    far.drift = (drift + vec2{along % times, 0}) / static_cast<float>(times);
    return far;
}

} // namespace benday
