#include "oddjobs/jobs/bin_day/bot/mugging.hpp"

#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

/// Where someone is by now, if they have kept going.
vec2 guess_place(const Moment& moment, const Body& body) {
    return body.position + body.velocity * (static_cast<float>(moment.now - moment.sight.clock) *
                                            benday::seconds_per_tick);
}

Move swing_at(const Moment& moment, vec2 place) {
    return {.stick = benday::direction_of(place - moment.me.position),
            .press = benday::Button::attack};
}

} // namespace

void add_muggings(std::vector<Chore>& chores, const Level& level, const Sight& sight, int seat) {
    constexpr float metres_per_dollar = 0.1f;
    constexpr float laden_bonus = 4;
    constexpr float most_tempting = 17;
    for (int rival = 0; rival < std::ssize(sight.crew); ++rival) {
        const Body& body = sight.crew[rival];
        if (!level.side_of(seat)[rival] && body.pocket > 0 && body.can_be_floored) {
            const float greed = metres_per_dollar * static_cast<float>(body.pocket) +
                                (is_laden(body.hands) ? laden_bonus : 0);
            chores.push_back(
                {ChoreKind::mug, rival, body.position, std::min(greed, most_tempting)});
        }
    }
}

Move mug(const Moment& moment, int victim) {
    constexpr float dashing_reach = 3.6f;
    const vec2 place = guess_place(moment, moment.sight.crew.at(victim));
    if (benday::within(moment.me.position, place, 0.8f * reach::whack)) {
        return swing_at(moment, place);
    }
    Move move = run_to(moment, place);
    if (benday::within(moment.me.position, place, dashing_reach)) {
        move.press = benday::Button::dash;
    }
    return move;
}

Move keep_away(const Moment& moment) {
    constexpr std::array<vec2, 8> ways{{{1, 0},
                                        {0.7f, 0.7f},
                                        {0, 1},
                                        {-0.7f, 0.7f},
                                        {-1, 0},
                                        {-0.7f, -0.7f},
                                        {0, -1},
                                        {0.7f, -0.7f}}};
    constexpr float stride = 4;
    const vec2 me = moment.me.position;
    std::vector<vec2> rivals;
    for (int seat = 0; seat < std::ssize(moment.sight.crew); ++seat) {
        const Body& body = moment.sight.crew[seat];
        if (moment.level.side_of(moment.seat)[seat] || !is_on_feet(body.doing)) {
            continue;
        }
        rivals.push_back(guess_place(moment, body));
        if (body.can_be_floored && benday::within(me, rivals.back(), reach::whack)) {
            return swing_at(moment, rivals.back());
        }
    }
    const Footprint area = play_area(moment.truck).grown(-stride);
    const auto place_toward = [&](vec2 way) {
        const vec2 inside =
            glm::clamp(area.to_local(me + way * stride), -area.half_size, area.half_size);
        return moment.level.town->keep_clear(me, area.to_world(inside), worker_radius);
    };
    const auto safety = [&](vec2 way) {
        float nearest = 3 * stride;
        for (const vec2 rival : rivals) {
            nearest = std::min(nearest, glm::distance(rival, place_toward(way)));
        }
        return nearest;
    };
    return run_to(moment, place_toward(std::ranges::max(ways, {}, safety)));
}

} // namespace oddjobs::bin_day
