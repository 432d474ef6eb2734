#include "oddjobs/jobs/sundae_drive/scenery/internal/roofline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oddjobs::sundae_drive {

using benday::on_ground;
using benday::vec2;

Roofline::Roofline(benday::vec3 eye) : eye_(eye) {}

void Roofline::add_wall(const benday::Footprint& ground, float height) {
    if (ground.contains(on_ground(eye_))) {
        return;
    }
    Cover cover;
    for (const vec2 corner : ground.corners()) {
        cover.metres = std::max(cover.metres, glm::distance(corner, on_ground(eye_)));
    }
    cover.slope = (height - eye_.y) / cover.metres;

    // Only the directions that it fills from side to side count.
    const vec2 fan = fan_of(ground.corners(), ground.centre);
    for (int index = static_cast<int>(fan.x) + 1; index < static_cast<int>(fan.y); ++index) {
        Cover& tallest = covers_.at(index % directions);
        if (cover.slope > tallest.slope) {
            tallest = cover;
        }
    }
}

bool Roofline::hides(const benday::Bounds& bounds) const {
    const benday::Footprint ground{.centre = on_ground(bounds.low + bounds.high) / 2.0f,
                                   .half_size = on_ground(bounds.high - bounds.low) / 2.0f};
    const float metres = ground.distance_to(on_ground(eye_));
    if (metres == 0) {
        return false;
    }
    const float slope = std::max(bounds.high.y - eye_.y, 0.0f) / metres;
    const vec2 fan = fan_of(ground.corners(), ground.centre);
    for (int index = static_cast<int>(fan.x); index <= static_cast<int>(fan.y); ++index) {
        const Cover& cover = covers_.at(index % directions);
        if (cover.slope <= slope || cover.metres > metres) {
            return false;
        }
    }
    return true;
}

vec2 Roofline::fan_of(const std::array<vec2, 4>& corners, vec2 middle) const {
    constexpr float directions_a_radian = directions / (2 * std::numbers::pi_v<float>);
    const vec2 ahead = middle - on_ground(eye_);
    vec2 fan{};
    for (const vec2 corner : corners) {
        const vec2 toward = corner - on_ground(eye_);
        const float angle =
            std::atan2(glm::dot(toward, benday::right_of(ahead)), glm::dot(toward, ahead));
        fan = {std::min(fan.x, angle), std::max(fan.y, angle)};
    }
    // A whole turn is added, so that neither end is negative.
    return (fan + std::atan2(ahead.y, ahead.x)) * directions_a_radian + float{directions};
}

} // namespace oddjobs::sundae_drive
