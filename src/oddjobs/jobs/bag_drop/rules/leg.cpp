#include "oddjobs/jobs/bag_drop/rules/leg.hpp"

#include <algorithm>
#include <numbers>

namespace oddjobs::bag_drop {
namespace {

/// A point's angle as a share of a right angle, to a fifth of a degree and with no trigonometry.
float quarter_share(float ahead, float aside) {
    constexpr float fit = 0.596f;
    const float mixed = fit * ahead * aside;
    const float whole = ahead * ahead + 2 * mixed + aside * aside;
    return whole > 0 ? (ahead * ahead + mixed) / whole : 0;
}

} // namespace

Tile tile_under(vec2 point) {
    return glm::floor(point + 0.5f);
}

bool Leg::is_bend() const {
    return in != out && in != opposite(out);
}

vec2 Leg::pivot() const {
    return vec2{tile} + (direction(out) - direction(in)) / 2.0f;
}

float Leg::share_at(vec2 point) const {
    if (!is_bend()) {
        return 0.5f + glm::dot(point - vec2{tile}, direction(in));
    }
    const vec2 spoke = point - pivot();
    return quarter_share(std::max(glm::dot(spoke, direction(in)), 0.0f),
                         std::max(-glm::dot(spoke, direction(out)), 0.0f));
}

vec2 Leg::flow_at(vec2 point) const {
    constexpr float trough = 2.2f;
    if (!is_bend()) {
        const vec2 aside = benday::right_of(direction(out));
        return direction(out) - aside * (trough * glm::dot(point - vec2{tile}, aside));
    }
    // A bend turns as one piece, as a turntable does, which is what swings a bag round.
    constexpr float radius = 0.5f;
    constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
    const vec2 spoke = point - pivot();
    const vec2 round = direction(out) * glm::dot(spoke, direction(in)) -
                       direction(in) * glm::dot(spoke, direction(out));
    return round * quarter_turn + (benday::direction_of(spoke) * radius - spoke) * trough;
}

} // namespace oddjobs::bag_drop
