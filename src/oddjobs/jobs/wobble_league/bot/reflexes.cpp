#include "oddjobs/jobs/wobble_league/bot/reflexes.hpp"

#include "oddjobs/jobs/wobble_league/bot/hands.hpp"
#include "oddjobs/jobs/wobble_league/rules/moves.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

/// The rival whose wind-up it has noticed, and whose swing could reach it.
int swinger_at(const Outlook& outlook) {
    for (int other = 0; other < std::ssize(outlook.state.animals); ++other) {
        const Animal& rival = outlook.state.animals[other];
        const int shown_for = rival.ticks + (rival.doing == Doing::swinging ? wind_up_ticks : 0);
        const bool is_noticed =
            (rival.doing == Doing::charging || rival.doing == Doing::swinging) &&
            shown_for >= outlook.knack.reaction_ticks;
        if (rival.team != outlook.self.team && is_noticed &&
            outlook.distance_to(other) < reach_of_swing(outlook.state, rival.charge) + 0.8f) {
            return other;
        }
    }
    return nobody;
}

/// A bot that lives by ducking watches for nothing else, and goes down at the first twitch.
int likely_swinger_at(const Outlook& outlook) {
    const int nearest = outlook.nearest_rival();
    if (nearest == nobody || outlook.mind.style.ducks < 100 ||
        outlook.distance_to(nearest) > reach_of_swing(outlook.state, 0) + 0.5f) {
        return nobody;
    }
    const Doing doing = outlook.state.animals.at(nearest).doing;
    return doing == Doing::charging ? nearest : nobody;
}

void answer_swing(const Outlook& outlook) {
    Mind& mind = outlook.mind;
    int rival = swinger_at(outlook);
    rival = rival == nobody ? likely_swinger_at(outlook) : rival;
    if (std::exchange(mind.has_answered, rival != nobody) || rival == nobody ||
        !outlook.chances(outlook.knack.boldness)) {
        return;
    }
    const vec2 there = outlook.place_of(rival);
    const bool gets_in_first = outlook.state.animals.at(rival).doing != Doing::swinging &&
                               outlook.can_dash() && outlook.has_ground_to(there) &&
                               !outlook.chances(mind.style.ducks);
    if (gets_in_first || mind.style.ducks > 0) {
        begin_move(
            mind,
            {.toward = there, .move = gets_in_first ? Move::barge : Move::duck, .target = rival});
    }
}

/// A way that is turned aside by one of these: the tangents of half the angles, out to a half turn.
vec2 veered(vec2 way, float half) {
    return (way * (1 - half * half) + benday::right_of(way) * (2 * half)) / (1 + half * half);
}

/// Out by the nearest side that has ground beyond it.
vec2 way_out_of(const Outlook& outlook, const Zone& zone) {
    const vec2 offset = outlook.here - zone.centre;
    const vec2 depth = zone.half_size - glm::abs(offset);
    const vec2 across{std::copysign(1.0f, offset.x), 0};
    const vec2 along{0, std::copysign(1.0f, offset.y)};
    const vec2 nearest = depth.x < depth.y ? across : along;
    for (const vec2 way : {nearest, across + along - nearest, -nearest}) {
        if (outlook.state.plan().ground_at(outlook.here + way * 1.8f)) {
            return way;
        }
    }
    return nearest;
}

bool has_footing_along(const Outlook& outlook, vec2 way) {
    // On ice it looks as far ahead as it would slide.
    const float ahead = 1 / std::sqrt(std::sqrt(outlook.state.conditions.grip));
    const vec2 drift = (outlook.self.drift + outlook.state.conditions.wind) * 0.1f;
    return std::ranges::all_of(std::array{0.6f, 1.3f}, [&](float distance) {
        const vec2 point = outlook.here + way * (distance * ahead) + drift;
        return outlook.is_safe(point) || outlook.state.plan().is_walled_at(point);
    });
}

} // namespace

void answer_threats(const Outlook& outlook) {
    const int quake_in = outlook.state.conditions.quake_in;
    if (quake_in == 32 - outlook.knack.reaction_ticks / 2 &&
        outlook.chances(outlook.knack.boldness + 15)) {
        begin_move(outlook.mind, {.move = Move::jump});
    }
    const Danger* danger = outlook.danger_at(outlook.here);
    if (danger != nullptr && danger->can_be_ducked && danger->ticks == 4 &&
        outlook.chances(outlook.knack.boldness)) {
        begin_move(outlook.mind, {.move = Move::duck});
    }
    answer_swing(outlook);
}

vec2 find_way(const Outlook& outlook, vec2 toward) {
    constexpr float jump_length = 3.6f;
    if (const Danger* danger = outlook.danger_at(outlook.here)) {
        return way_out_of(outlook, danger->zone);
    }
    const vec2 stick = benday::limited((toward - outlook.here) * 2.0f, 1);
    const vec2 way = benday::direction_of(stick, {});
    if (way == vec2{} || (outlook.self.footing == 0 && !outlook.is_safe(outlook.here))) {
        return way == vec2{} ? way : outlook.self.facing;
    }
    if (has_footing_along(outlook, way)) {
        return stick;
    }
    const float leap = jump_length * outlook.knack.pace * outlook.self.pace;
    const bool can_leap = outlook.self.doing <= Doing::ducking &&
                          glm::distance(toward, outlook.here) > leap &&
                          outlook.danger_at(outlook.here + way * 1.3f) == nullptr &&
                          outlook.is_safe(outlook.here + way * leap) &&
                          outlook.is_safe(outlook.here + way * (leap + 1));
    if (can_leap) {
        if (!outlook.is_safe(outlook.here + way * 0.5f)) {
            begin_move(outlook.mind, {.move = Move::jump});
        }
        return way;
    }
    // It keeps to the side that it has turned to already.
    const float side = glm::dot(benday::right_of(way), outlook.self.facing) < 0 ? -1 : 1;
    for (const float half : {0.25f, -0.25f, 0.5f, 0.85f, -0.5f, 1.3f, -0.85f, -1.3f, 3.0f, -3.0f}) {
        if (has_footing_along(outlook, veered(way, half * side))) {
            return veered(way, half * side);
        }
    }
    return benday::direction_of(-outlook.here);
}

} // namespace oddjobs::wobble_league
