#include "oddjobs/jobs/wobble_league/rules/referee.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <array>

namespace oddjobs::wobble_league {
namespace {

void end_match(State& state) {
    state.is_over = true;
    state.winner = state.leader();
    state.tempo.ticks_per_step = 1;
}

/// A match ends as soon as it is settled, and otherwise when time is up and somebody leads.
void watch_for_end(State& state) {
    const SportRules& sport = rules_of(state.fixture.sport);
    const int leader = state.leader();
    const int overtime = state.clock - state.tuning.round_ticks;
    const bool is_settled = leader != nobody && sport.is_settled(state, leader);
    const bool is_clear = leader != nobody && state.lead_of(leader) > sport.margin(state);
    if (is_settled || (overtime >= 0 && is_clear) || overtime >= state.tuning.sudden_death_ticks) {
        end_match(state);
    } else if (overtime >= 0 && !state.is_sudden_death()) {
        state.report({Happening::sudden_death});
    }
}

void end_cheering(State& state) {
    state.tempo.ticks_per_step = 1;
    watch_for_end(state);
    if (!state.is_over) {
        line_up(state);
        state.phase = Phase::kick_off;
        state.is_held = true;
        state.phase_ticks = benday::to_ticks(0.9f);
    }
}

void kick_off(State& state) {
    state.phase = Phase::play;
    state.is_held = false;
    state.report({Happening::kicked_off});
}

void line_up_balls(State& state) {
    const float conceded = state.kicking_off == 0 ? -2 : 2;
    const float along = state.kicking_off == nobody ? 0 : conceded;
    float aside = state.random.uniform(-1.5f, 1.5f);
    const float apart = std::copysign(2.2f * ball_radius, -aside);
    for (Ball& ball : state.balls) {
        if (ball.kind != Ball::Kind::paint_bomb) {
            state.put(ball, {along, 2.6f, aside});
            aside += apart;
        }
    }
}

} // namespace

/// A team's first animal stands forward and its second back, so that neither hides the other.
vec3 mark_of(const State& state, int seat) {
    using Marks = std::array<vec2, benday::most_seats>;
    constexpr Marks wide{{{4.4f, 2.2f}, {8.4f, -1.2f}, {4.4f, -2.2f}, {8.4f, 1.6f}}};
    constexpr Marks close{{{2.8f, 1.7f}, {2.8f, -1.7f}, {4.3f, 0}, {1.2f, 0}}};
    const int team = state.team_of(seat);
    const vec2 side{team % 2 == 0 ? -1 : 1, 1};
    if (state.fixture.is_each_against_all()) {
        return raised(wide.at(team < 2 ? 0 : 2) * side);
    }
    int rank = 0;
    for (int other = 0; other < seat; ++other) {
        rank += state.team_of(other) == team ? 1 : 0;
    }
    return raised((state.is_playing(Sport::sumo) ? close : wide).at(rank) * side);
}

void line_up(State& state) {
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        Animal& animal = state.animals[seat];
        const vec3 mark = mark_of(state, seat);
        state.put(animal, mark, {mark.x < 0 ? 1 : -1, 0});
        animal.is_out = false;
        animal.damage = 0;
        animal.frailty = 1;
        animal.guard = 0;
    }
    state.bout_ticks = 0;
    line_up_balls(state);
    calm_hazards(state);
}

void stop_play(State& state, int steps) {
    state.phase = Phase::cheering;
    state.phase_ticks = steps;
}

void referee(State& state) {
    if (state.phase != Phase::play) {
        if (--state.phase_ticks <= 0) {
            (state.phase == Phase::cheering ? end_cheering : kick_off)(state);
        }
        return;
    }
    ++state.clock;
    rules_of(state.fixture.sport).judge(state);
    if (state.phase == Phase::play) {
        watch_for_end(state);
    }
}

} // namespace oddjobs::wobble_league
