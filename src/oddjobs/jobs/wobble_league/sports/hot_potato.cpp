#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <vector>

namespace oddjobs::wobble_league {
namespace {

constexpr int cooling_ticks = benday::to_ticks(1.8f);

/// A new one lands on somebody from a team that leads.
void serve_potato(State& state) {
    std::vector<int> leaders;
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        if (state.lead_of(state.team_of(seat)) >= 0 && state.animals[seat].doing != Doing::away) {
            leaders.push_back(seat);
        }
    }
    if (leaders.empty()) {
        return;
    }
    state.holder = state.random.pick(leaders);
    state.passer = nobody;
    state.fuse =
        state.random.between(state.tuning.fuse_ticks * 3 / 4, state.tuning.fuse_ticks * 5 / 4);
    const Animal& holder = state.animals.at(state.holder);
    state.report({Happening::bomb_lit, state.head_of(holder), state.holder, holder.team});
}

/// Any blow of the holder's that lands passes it on.
void pass_potato(State& state) {
    constexpr int least_fuse = 45; // So that nobody is given it too late to see.
    int receiver = nobody;
    for (const Event& event : state.events) {
        if (event.what == Happening::knocked && event.seat == state.holder) {
            receiver = event.other;
        }
    }
    if (receiver != nobody) {
        state.passer = std::exchange(state.holder, receiver);
        state.fuse = std::max(state.fuse, least_fuse);
        state.report({Happening::potato_passed, state.head_of(state.animals.at(receiver)),
                      state.passer, state.team_of(state.passer), 1, receiver});
    }
}

/// Every other team gets a point, and whoever passed it last gets another.
void burst_potato(State& state) {
    constexpr float blast_radius = 3.2f;
    Animal& holder = state.animals.at(state.holder);
    const vec3 centre = state.centre_of(holder);
    for (int team = 0; team < state.fixture.team_count(); ++team) {
        state.points.at(team) += team == holder.team ? 0 : 1;
    }
    if (state.passer != nobody) {
        ++state.points.at(state.team_of(state.passer));
        ++state.animals.at(state.passer).points;
    }
    state.report({Happening::bomb_burst, centre, state.holder, state.team_of(state.passer), 1,
                  state.passer});
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const vec2 gap = on_ground(state.centre_of(state.animals[seat]) - centre);
        if (seat != state.holder && glm::length(gap) < blast_radius) {
            knock_animal(state, seat, {benday::direction_of(gap), 9 * state.rowdiness});
        }
    }
    if (holder.doing != Doing::away) {
        holder.start(Doing::tumbling, cooling_ticks / 2);
        holder.footing = 0;
        state.world.set_velocity(holder.body, up * 16.0f);
    }
    stop_time(state, 2);
    state.holder = nobody;
    state.fuse = cooling_ticks;
}

class HotPotato : public SportRules {
public:
    void set_up(State& state) const override {
        state.fuse = cooling_ticks;
    }

    void judge(State& state) const override {
        state.fuse = std::max(state.fuse - 1, 0);
        if (state.holder != nobody) {
            pass_potato(state);
        }
        if (state.holder == nobody && state.fuse == 0) {
            serve_potato(state);
        } else if (state.holder != nobody && (state.fuse == 0 || is_falling(state))) {
            burst_potato(state);
        }
        for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
            state.animals[seat].pace = seat == state.holder ? state.tuning.potato_pace : 1;
        }
    }

    bool is_settled(const State& state, int leader) const override {
        return state.points.at(leader) >= state.tuning.potato_points;
    }

private:
    /// It goes off at once down a hole.
    static bool is_falling(const State& state) {
        return state.centre_of(state.animals.at(state.holder)).y < -0.6f;
    }
};

} // namespace

const SportRules& hot_potato_rules() {
    static const HotPotato rules;
    return rules;
}

} // namespace oddjobs::wobble_league
