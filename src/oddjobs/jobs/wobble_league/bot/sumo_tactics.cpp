#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"
#include "oddjobs/jobs/wobble_league/sports/sumo.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {

/// It keeps the middle of the ring behind it, and dashes only where a miss would leave it inside.
Intent sumo_tactics(const Outlook& outlook) {
    constexpr float dash_length = 3.9f;
    const float rope = next_ring_radius(outlook.state).value_or(ring_radius(outlook.state));
    const float safe_radius = std::max(rope - 0.9f, 0.4f);
    const int rival = outlook.nearest_rival();
    if (rival == nobody ||
        glm::length(outlook.heading_of(outlook.self.body)) > safe_radius + 0.4f) {
        return {.toward = benday::limited(outlook.here, safe_radius / 3)};
    }
    const vec2 there = outlook.place_of(rival);
    Intent intent = attack(outlook, rival, benday::direction_of(there) * 2.0f * half_pitch.x);
    const vec2 way = benday::direction_of(there - outlook.here);
    const bool is_dash = intent.move == Move::barge || intent.move == Move::bite;
    const bool is_sure =
        outlook.distance_to(rival) < 2.6f && outlook.state.animals.at(rival).guard == 0;
    if (is_dash && !is_sure && glm::length(outlook.here + way * dash_length) > rope) {
        intent.move = Move::none;
    }
    if (intent.move == Move::none) {
        intent.toward = benday::limited(intent.toward, safe_radius);
    }
    return intent;
}

} // namespace oddjobs::wobble_league
