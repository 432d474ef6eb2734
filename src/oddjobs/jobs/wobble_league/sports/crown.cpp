#include "oddjobs/jobs/wobble_league/sports/crown.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/bounds.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// A blow, a bite or a fall takes it off.
bool has_lost_grip(const Animal& wearer) {
    return wearer.doing >= Doing::flattened;
}

/// It flies up from the wearer's head, and back the way that the blow came.
void drop_crown(State& state, Ball& crown) {
    const Animal& wearer = state.animals.at(state.holder);
    state.holder = nobody;
    state.loose_ticks = 0;
    if (wearer.doing == Doing::away) {
        send_away(state, crown, 1);
        return;
    }
    const vec3 centre = state.centre_of(wearer);
    const vec2 inward = benday::direction_of(-on_ground(centre));
    const vec2 back = benday::direction_of(-on_ground(state.world.velocity(wearer.body)), inward);
    state.put(crown, centre + up * 2.0f);
    state.world.set_velocity(crown.body, raised(back + inward * 1.5f, 6));
}

/// The fanfare blows rivals back, which gives a new wearer a head start.
void crown_wearer(State& state) {
    constexpr int head_start = 70;
    constexpr float earshot = 4.5f;
    Animal& wearer = state.animals.at(state.holder);
    wearer.guard = std::max(wearer.guard, head_start);
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const Animal& rival = state.animals[seat];
        const vec2 gap = on_ground(state.centre_of(wearer) - state.centre_of(rival));
        if (rival.team != wearer.team && rival.is_in_control() && glm::length(gap) < earshot) {
            recoil(state, seat, benday::direction_of(gap) * 1.5f);
        }
    }
    state.report({Happening::crowned, state.centre_of(wearer), state.holder, wearer.team});
}

/// The nearest who is on their feet gets it.
void pick_up_crown(State& state, Ball& crown) {
    constexpr int airborne_ticks = 24;
    if (++state.loose_ticks < airborne_ticks || crown.is_away) {
        return;
    }
    float nearest = body_radius + crown.radius + 0.6f;
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const Animal& animal = state.animals[seat];
        const float distance = glm::distance(state.centre_of(animal), state.centre_of(crown));
        if (distance < nearest && !has_lost_grip(animal)) {
            nearest = distance;
            state.holder = seat;
        }
    }
    if (state.holder != nobody) {
        crown_wearer(state);
        send_away(state, crown, 0);
    }
}

/// An animal's points are ticks, and a team's are whole seconds.
void count_reign(State& state) {
    Animal& wearer = state.animals.at(state.holder);
    wearer.points += is_crown_doubled(state) ? 2 : 1;
    int ticks = 0;
    for (const Animal& animal : state.animals) {
        ticks += animal.team == wearer.team ? animal.points : 0;
    }
    state.points.at(wearer.team) = ticks / benday::ticks_per_second;
}

class Crown : public SportRules {
public:
    void set_up(State& state) const override {
        state.add_ball(Ball::Kind::crown);
    }

    void judge(State& state) const override {
        if (is_crown_doubled(state) && state.times(Happening::doubled) == 0) {
            state.report({Happening::doubled});
        }
        if (state.holder == nobody) {
            pick_up_crown(state, state.balls.front());
        } else if (has_lost_grip(state.animals.at(state.holder))) {
            drop_crown(state, state.balls.front());
        } else {
            count_reign(state);
        }
        for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
            Animal& animal = state.animals[seat];
            animal.is_burdened = seat == state.holder;
            animal.pace = animal.is_burdened ? state.tuning.crown_pace : 1;
        }
    }

    /// Also when nobody could catch up with all the time that is left.
    bool is_settled(const State& state, int leader) const override {
        const int most_to_gain = 2 * state.ticks_left() / benday::ticks_per_second + 1;
        return state.points.at(leader) >= state.tuning.crown_seconds ||
               state.lead_of(leader) > most_to_gain;
    }

    int credit_of(const Animal& animal) const override {
        return animal.points / benday::ticks_per_second;
    }
};

} // namespace

bool is_crown_doubled(const State& state) {
    return state.clock >= state.tuning.round_ticks * 5 / 6;
}

const Ball& crown_of(const State& state) {
    return state.balls.front();
}

const SportRules& crown_rules() {
    static const Crown rules;
    return rules;
}

} // namespace oddjobs::wobble_league
