#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"

#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace oddjobs::wobble_league {
namespace {

Move dash_for(const Outlook& outlook) {
    return outlook.chances(outlook.mind.style.bites) ? Move::bite : Move::barge;
}

/// A dash catches one who is within its length and its reach when it ends. It loses to a swing that
/// is under way, and goes under one who is in the air.
bool would_dash_land(const Outlook& outlook, int target) {
    constexpr float reach = 4.5f;
    const Animal& rival = outlook.state.animals.at(target);
    const vec2 there = outlook.place_after(target, 0.2f);
    const vec2 overshoot = outlook.here + benday::direction_of(there - outlook.here) * 3.4f;
    const bool is_answered =
        (rival.doing == Doing::swinging || rival.footing == 0) && outlook.knack.foresight > 0;
    return outlook.can_dash() && rival.guard <= 3 && !is_answered &&
           benday::within(there, outlook.here, reach) && outlook.has_ground_to(overshoot);
}

/// A swing that starts after a rival's only tangles with it, or comes too late.
bool would_swing_land(const Outlook& outlook, int target) {
    constexpr int ticks_to_land = 14;
    const Animal& rival = outlook.state.animals.at(target);
    const vec2 closing = benday::direction_of(outlook.place_of(target) - outlook.here) *
                         (3 * outlook.knack.foresight);
    const bool is_in_reach =
        benday::within(outlook.place_after(target, 0.25f), outlook.here + closing,
                       reach_of_swing(outlook.state, 0) - 0.3f);
    return is_in_reach && outlook.self.swing_rest == 0 && rival.guard <= ticks_to_land &&
           rival.doing != Doing::ducking;
}

Move blow_for(const Outlook& outlook, int target) {
    const Animal& rival = outlook.state.animals.at(target);
    const Style& style = outlook.mind.style;
    const float distance = outlook.distance_to(target);
    if (rival.doing == Doing::carried || rival.doing == Doing::away) {
        return Move::none;
    }
    const bool is_helpless = rival.doing >= Doing::open;
    if (would_dash_land(outlook, target) &&
        (rival.doing == Doing::ducking ||
         outlook.chances(is_helpless ? 2 * style.barges : style.barges))) {
        return dash_for(outlook);
    }
    // There is time to wind up while a rival is getting up, or still on its way.
    const bool has_time = rival.guard > 24 || (distance > 4.5f && rival.dash_rest > 20);
    if (distance < 7 && (has_time || (style.charges == 100 && distance > 3.4f)) &&
        outlook.chances(style.charges)) {
        return Move::charge;
    }
    // One that lives by its dash waits for that.
    return would_swing_land(outlook, target) && (style.barges < 100 || outlook.self.is_burdened)
               ? Move::swing
               : Move::none;
}

/// How many of two places, on the way that a blow from a chaser would send it, are over a drop.
float peril_at(const Plan& plan, vec2 place, vec2 chaser) {
    return static_cast<float>(std::ranges::count_if(std::array{2.5f, 5.0f}, [&](float flight) {
        const vec2 landing = place + benday::direction_of(place - chaser) * flight;
        return !plan.ground_at(landing) && !plan.is_walled_at(landing);
    }));
}

/// How far a place is inside the elbow room of all the others.
float crowding_at(const Outlook& outlook, vec2 place) {
    constexpr float elbow_room = 4;
    float crowding = 0;
    for (int other = 0; other < std::ssize(outlook.state.animals); ++other) {
        if (other != outlook.seat) {
            crowding += std::max(elbow_room - glm::distance(outlook.place_of(other), place), 0.0f);
        }
    }
    return crowding;
}

/// How good a place is to run to: far from the chasers, with room to turn and no drop behind it.
float worth_of_refuge(const Outlook& outlook, std::span<const int> chasers, vec2 place) {
    if (!outlook.has_ground_to(place) || !outlook.state.plan().encloses(place, 1.2f)) {
        return std::numeric_limits<float>::lowest();
    }
    const vec2 on_the_way = glm::mix(outlook.here, place, 0.5f);
    float nearest = 12;
    float peril = 0;
    for (const int chaser : chasers) {
        const vec2 there = outlook.heading_of(outlook.state.animals.at(chaser).body);
        nearest =
            std::min(nearest, (glm::distance(there, place) + glm::distance(there, on_the_way)) / 2);
        peril = std::max(peril, peril_at(outlook.state.plan(), place, there));
    }
    const vec2 out = place / half_pitch;
    return nearest - 3 * glm::dot(out, out) - 8 * outlook.knack.foresight * peril -
           0.5f * crowding_at(outlook, place) +
           0.4f * glm::dot(benday::direction_of(place - outlook.here), outlook.self.facing);
}

/// What it does about a chaser who has caught up, if anything. One that counts dashes hops away
/// from a ready one, if it has the room.
std::optional<Intent> turn_at_bay(const Outlook& outlook, int chaser) {
    const Animal& rival = outlook.state.animals.at(chaser);
    const vec2 there = outlook.place_of(chaser);
    if (outlook.self.guard > 0 || !benday::within(there, outlook.here, 4.2f)) {
        return std::nullopt;
    }
    if (outlook.knack.counts_dashes && rival.doing == Doing::running && rival.dash_rest == 0) {
        const vec2 landing = outlook.here + benday::direction_of(outlook.here - there) * 4.0f;
        if (outlook.has_ground_to(landing)) {
            return Intent{.toward = landing, .move = Move::jump};
        }
    }
    const Move move = blow_for(outlook, chaser);
    if (move == Move::none || move == Move::charge) {
        return std::nullopt;
    }
    return Intent{
        .toward = there, .move = move, .aim = 2.0f * there - outlook.here, .target = chaser};
}

} // namespace

Intent attack(const Outlook& outlook, int rival, vec2 aim) {
    const vec2 there = outlook.heading_of(outlook.state.animals.at(rival).body);
    const Move move = blow_for(outlook, rival);
    // Until it strikes, it keeps a neck's length off, on the side away from its aim.
    const vec2 stand_off = benday::direction_of(benday::direction_of(outlook.here - there) +
                                                benday::direction_of(there - aim) * 0.6f) *
                           2.2f;
    return {.toward = move == Move::none ? there + stand_off : there,
            .move = move,
            .aim = aim,
            .target = rival};
}

std::optional<Intent> pick_on_passer_by(const Outlook& outlook, float distance) {
    const int rival = outlook.nearest_rival();
    const float range = distance * (0.4f + static_cast<float>(outlook.mind.style.fights) / 100);
    if (rival == nobody || !outlook.is_spoiling() || outlook.distance_to(rival) > range ||
        outlook.state.animals.at(rival).guard > 0) {
        return std::nullopt;
    }
    return attack(outlook, rival, 2.0f * outlook.place_of(rival) - outlook.here);
}

Intent play_ball(const Outlook& outlook, const Ball& ball, vec2 aim) {
    constexpr float run_up = 1.9f;
    constexpr float lined_up = 0.78f;
    if (ball.holder != nobody && outlook.state.team_of(ball.holder) != outlook.self.team) {
        return attack(outlook, ball.holder, aim);
    }
    const vec2 centre = outlook.heading_of(ball.body);
    const vec2 shot = benday::direction_of(aim - centre);
    const vec2 approach = benday::direction_of(centre - outlook.here);
    const float distance = glm::distance(centre, outlook.here);
    const float height = outlook.state.centre_of(ball).y - outlook.state.centre_of(outlook.self).y;
    const bool can_dash =
        outlook.can_dash() && distance < 3.6f && height < 1.2f && outlook.has_ground_to(centre);
    const float alignment = glm::dot(approach, shot);
    // A bite turns the ball round, where there is no time to get behind it.
    const int bites = outlook.mind.style.bites;
    if (can_dash && outlook.chances(alignment < lined_up ? 2 * bites : bites - 30)) {
        return {.toward = centre, .move = Move::bite, .aim = aim};
    }
    const vec2 behind = centre - shot * run_up;
    const auto has_room = [&](vec2 place) {
        return outlook.state.plan().encloses(place, body_radius) && outlook.is_safe(place);
    };
    // A ball by the wall cannot be got behind, so any blow that is not backward will do.
    if (alignment < (has_room(behind) ? lined_up : -0.2f)) {
        const vec2 aside = benday::right_of(shot);
        vec2 round = aside * std::copysign(run_up, glm::dot(outlook.here - centre, aside));
        round = has_room(centre + round) ? round : -round;
        return {.toward = alignment < 0 ? centre + round - shot : behind};
    }
    // Its own run bends the shot, so close in it runs partly the way that the ball should go.
    const vec2 way = distance < 2.6f ? approach + shot : approach;
    Intent intent{.toward = outlook.here + way * 3.0f, .aim = aim};
    if (distance < 7 && distance > 4.2f && outlook.chances(outlook.mind.style.charges - 25)) {
        intent.move = Move::charge;
    } else if (can_dash) {
        intent.move = Move::barge;
    } else if (distance < 3 && height < 2.2f) {
        intent.move = Move::swing;
    }
    return intent;
}

Intent flee(const Outlook& outlook, std::span<const int> chasers) {
    for (const int chaser : chasers) {
        if (const std::optional<Intent> answer = turn_at_bay(outlook, chaser)) {
            return *answer;
        }
    }
    Intent intent;
    float best = std::numeric_limits<float>::lowest();
    for (const vec2 offset : round_corners(vec2{4})) {
        const float worth = worth_of_refuge(outlook, chasers, outlook.here + offset);
        if (worth > best) {
            best = worth;
            intent.toward = outlook.here + offset;
        }
    }
    return intent;
}

} // namespace oddjobs::wobble_league
