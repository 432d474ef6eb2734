#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {

/// It keeps the middle of the ring behind it, and dashes only where a miss would leave it inside.
Intent sumo_tactics(const Outlook& outlook) {
    const float rope = outlook.state.rope_radius();
    const float safe_radius = std::max(rope - 1, 0.5f);
    constexpr float dash_length = 3.9f;
    const Animal* rival = outlook.nearest_rival();
    if (rival == nullptr || glm::length(outlook.heading_of(outlook.self.body)) > safe_radius) {
        return {.toward = benday::limited(outlook.here + benday::right_of(outlook.here),
                                          safe_radius / 2)};
    }
    const vec2 there = outlook.heading_of(rival->body);
    const vec2 way = benday::direction_of(there - outlook.here);
    const float distance = glm::distance(there, outlook.here);
    const bool is_safe = glm::length(outlook.here + way * dash_length) < rope;
    const bool is_sure = distance < 2.3f;
    const bool dashes = outlook.self.dash_rest == 0 && distance < 3.6f && (is_safe || is_sure);
    if (dashes) {
        return {.toward = there, .dashes = true};
    }
    const bool is_charged = rival->dash > 0 && glm::dot(rival->facing, way) < -0.7f;
    return {.toward = benday::limited(there - way, safe_radius - 0.3f) + way * 0.3f,
            .swings = distance < 2.7f,
            .jumps = is_charged};
}

} // namespace oddjobs::wobble_league
