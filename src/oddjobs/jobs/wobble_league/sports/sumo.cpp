#include "oddjobs/jobs/wobble_league/sports/sumo.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <algorithm>
#include <array>

namespace oddjobs::wobble_league {
namespace {

constexpr std::array ring_radii{6.8f, 5.6f, 4.4f, 3.2f, 2.1f, 1.1f, 0.0f};

float radius_after(const State& state, int ticks) {
    return ring_radii.at(
        std::min<std::size_t>(ticks / state.tuning.ring_ticks, ring_radii.size() - 1));
}

/// One against three is hard to shift, and each of the three is easy.
float handicap_of(const State& state, int seat) {
    const int odds = state.fixture.visitors ? 0 : state.fixture.teams.odds_against(seat);
    if (std::abs(odds) < 2) {
        return 1;
    }
    return odds > 0 ? 1 / state.tuning.lone_sumo_weight : state.tuning.lone_sumo_weight;
}

void take_damage(State& state) {
    constexpr float per_dash = 10;
    constexpr int for_flattening = 20;
    for (const Event& event : state.events) {
        if (event.what == Happening::knocked) {
            state.animals.at(event.other).damage += static_cast<int>(per_dash * event.force);
        } else if (event.what == Happening::flattened) {
            state.animals.at(event.seat).damage += for_flattening;
        }
    }
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        Animal& animal = state.animals[seat];
        animal.frailty = state.tuning.first_sumo_knock + state.tuning.each_sumo_knock *
                                                             static_cast<float>(animal.damage) /
                                                             per_dash;
        animal.frailty *= handicap_of(state, seat);
    }
}

/// It has touched down outside the rope, or fallen off the pitch.
bool has_left_ring(const State& state, const Animal& animal) {
    const vec3 centre = state.centre_of(animal);
    const bool is_down =
        animal.footing > 0 && animal.doing != Doing::bitten && animal.doing != Doing::carried;
    return centre.y < -1 ||
           (is_down && glm::length(on_ground(centre)) > ring_radius(state) + body_radius / 2);
}

/// One who is out rolls on for a moment, and then sits out the round.
void watch_rope(State& state, int seat) {
    constexpr int rolling_ticks = 40;
    Animal& animal = state.animals.at(seat);
    if (animal.is_out && (animal.doing != Doing::tumbling || animal.ticks + 1 >= animal.lasts)) {
        animal.start(Doing::away);
    }
    if (animal.is_out || !has_left_ring(state, animal)) {
        return;
    }
    animal.is_out = true;
    animal.start(Doing::tumbling, rolling_ticks);
    if (animal.knocked_by != nobody) {
        ++state.animals.at(animal.knocked_by).points;
    }
    state.report({Happening::ring_out, state.centre_of(animal), seat, 1 - animal.team, 1,
                  animal.knocked_by});
}

bool has_anybody_in(const State& state, int team) {
    return std::ranges::any_of(
        state.animals, [&](const Animal& animal) { return animal.team == team && !animal.is_out; });
}

/// If the last of both teams go out together, the round is nobody's.
void watch_round(State& state) {
    const bool has_red = has_anybody_in(state, 0);
    const bool has_blue = has_anybody_in(state, 1);
    if (has_red && has_blue) {
        return;
    }
    int team = nobody;
    if (has_red || has_blue) {
        team = has_red ? 0 : 1;
        ++state.points.at(team);
    }
    state.report({.what = Happening::round_won, .team = team});
    state.tempo.ticks_per_step = 2;
    stop_play(state, 50);
}

class Sumo : public SportRules {
public:
    void judge(State& state) const override {
        if (++state.bout_ticks % state.tuning.ring_ticks == 0) {
            state.report({Happening::ring_shrank});
        }
        take_damage(state);
        for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
            watch_rope(state, seat);
        }
        watch_round(state);
    }

    bool is_settled(const State& state, int leader) const override {
        return state.points.at(leader) >= state.tuning.sumo_rounds;
    }

    /// Its throws.
    int record_of(const State& state, int team) const override {
        int throws = 0;
        for (const Animal& animal : state.animals) {
            throws += animal.team == team ? animal.points : 0;
        }
        return throws;
    }
};

} // namespace

float ring_radius(const State& state) {
    return radius_after(state, state.bout_ticks);
}

std::optional<float> next_ring_radius(const State& state) {
    const float next = radius_after(state, state.bout_ticks + benday::to_ticks(2));
    return next < ring_radius(state) ? std::optional(next) : std::nullopt;
}

const SportRules& sumo_rules() {
    static const Sumo rules;
    return rules;
}

} // namespace oddjobs::wobble_league
