#include "oddjobs/jobs/wobble_league/rules/referee.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::to_ticks;

void put_animal(State& state, Animal& animal, vec3 feet) {
    state.put(animal, feet, {animal.team == 0 ? 1 : -1, 0});
}

/// A team's first seat stands forward and its second back, so that neither hides the other.
vec3 mark_of(const State& state, int seat) {
    const int team = state.team_of(seat);
    const benday::SeatSet mates = state.fixture.teams.seats_of(team);
    const bool is_first = (mates << (benday::most_seats - seat)).none();
    const vec2 way{team == 0 ? -1 : 1, mates.count() == 1 ? 0 : 1};
    if (state.fixture.sport == Sport::sumo) {
        return raised(way * (is_first ? vec2{1.7f, 1.7f} : vec2{3.2f, -1}), ring_height);
    }
    return raised(way * (is_first ? vec2{4.4f, 1.4f} : vec2{6.7f, -1}));
}

void keep_body_in(State& state, Rigids::Body body, float radius) {
    constexpr float fastest = 26;
    benday::Stance stance = state.world.stance(body);
    vec3 velocity = state.world.velocity(body);
    const vec3 was = stance.at;
    while (!is_on_pitch(on_ground(stance.at), radius / 4)) {
        stance.at -= raised(benday::direction_of(on_ground(stance.at))) * (radius / 4);
    }
    const float floor = is_over_pool(state.pitch->plan, on_ground(stance.at)) ? -pool_depth : 0;
    stance.at.y = std::clamp(stance.at.y, floor + radius / 5, ceiling);
    if (stance.at != was) {
        state.world.put(body, stance);
        velocity.y = std::min(velocity.y, 0.0f);
    }
    state.world.set_velocity(body,
                             velocity * std::min(fastest / (glm::length(velocity) + 1), 1.0f));
}

/// A ball that stays in one spot by the wall for four seconds is tossed toward the middle.
void free_ball(State& state, Ball& ball) {
    const vec3 centre = state.world.stance(ball.body).at;
    const bool is_by_wall =
        !is_on_pitch(on_ground(centre), 3) || centre.y > 2 * ball_radius || ball.is_afloat;
    if (!is_by_wall || glm::distance(centre, ball.lingering_at) > 1.5f) {
        ball.lingering_at = centre;
        ball.lingering_ticks = 0;
    } else if (++ball.lingering_ticks > to_ticks(4)) {
        ball.lingering_ticks = 0;
        state.world.set_velocity(ball.body,
                                 raised(benday::direction_of(-on_ground(centre)) * 6.0f, 11));
        state.report({Happening::bumped, centre});
    }
}

void give_point(State& state, int team, int seat) {
    ++state.points.at(team);
    if (state.team_of(seat) == team) {
        ++state.animals.at(seat).points;
    }
}

void watch_goals(State& state, const Ball& ball) {
    const vec3 centre = state.world.stance(ball.body).at;
    if (std::abs(centre.x) > half_pitch.x + 0.7f * ball_radius) {
        const int team = centre.x > 0 ? 0 : 1;
        give_point(state, team, ball.last_of_team.at(team));
        state.kicking_off = 1 - team;
        state.report({Happening::goal, centre, ball.last_seat, team});
        state.phase = Phase::cheering;
        state.phase_ticks = to_ticks(2);
    }
}

/// It has landed off the ring or, once the rope closes in, anywhere outside that.
bool is_out(const State& state, const Animal& animal) {
    const vec3 centre = state.centre_of(animal);
    const bool is_off_ring = std::abs(centre.y - ring_height - body_radius) > 0.3f;
    return animal.footing > 0 && (is_off_ring || state.is_sudden_death()) &&
           glm::length(on_ground(centre)) > state.rope_radius() + body_radius / 2;
}

/// One that is out soon drops in again.
void watch_ring(State& state, int seat) {
    constexpr float drop = 4;
    Animal& animal = state.animals.at(seat);
    const vec3 centre = state.centre_of(animal);
    if (animal.sitting_out > 0) {
        if (--animal.sitting_out == 0) {
            put_animal(state, animal, mark_of(state, seat) * 0.6f + up * drop);
            animal.guard = to_ticks(1.3f);
            state.report({Happening::dropped_in, state.centre_of(animal), seat});
        }
    } else if (is_out(state, animal)) {
        give_point(state, 1 - animal.team, animal.knocked_by);
        state.report({Happening::ring_out, centre, seat, 1 - animal.team});
        animal.sitting_out = to_ticks(1.4f);
        animal.tumble = animal.sitting_out;
        animal.guard = animal.sitting_out;
    }
}

void watch_clock(State& state) {
    ++state.clock;
    if (state.clock < state.tuning.round_ticks) {
        return;
    }
    const auto [first, second] = state.score();
    float margin = 0;
    if (state.fixture.sport == Sport::paint_ball) {
        margin = state.tuning.paint_margin * static_cast<float>(state.pitch->scoring_texels());
    }
    const bool is_clear = static_cast<float>(std::abs(first - second)) > margin;
    if (is_clear || state.clock >= state.tuning.round_ticks + state.tuning.sudden_death_ticks) {
        const int leader = first > second ? 0 : 1;
        state.is_over = true;
        state.winner = first == second ? nobody : leader;
    } else if (!state.is_sudden_death()) {
        state.report({Happening::sudden_death});
    }
}

void wait_for_play(State& state) {
    if (--state.phase_ticks > 0) {
        return;
    }
    if (state.phase == Phase::cheering) {
        line_up(state);
        state.phase = Phase::kick_off;
        state.is_held = true;
        state.phase_ticks = to_ticks(0.9f);
    } else {
        state.phase = Phase::play;
        state.is_held = false;
        state.report({Happening::kicked_off});
    }
}

} // namespace

void line_up(State& state) {
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        put_animal(state, state.animals[seat], mark_of(state, seat));
    }
    if (state.ball) {
        const float aside = state.random.uniform(-1.5f, 1.5f);
        const float along = state.kicking_off == 0 ? -2 : 2;
        state.world.put(state.ball->body, {{state.kicking_off == nobody ? 0 : along, 2.6f, aside}});
        state.world.set_velocity(state.ball->body, {});
        state.world.set_spin(state.ball->body, {});
        state.ball->last_seat = nobody;
    }
}

void keep_in_bounds(State& state) {
    for (Animal& animal : state.animals) {
        keep_body_in(state, animal.body, body_radius);
        animal.neck.rein_in();
    }
    if (state.ball) {
        keep_body_in(state, state.ball->body, ball_radius);
        free_ball(state, *state.ball);
    }
}

void referee(State& state) {
    if (state.phase != Phase::play) {
        wait_for_play(state);
        return;
    }
    if (state.fixture.sport == Sport::soccer && state.ball) {
        watch_goals(state, *state.ball);
    }
    for (int seat = 0; state.fixture.sport == Sport::sumo && seat < std::ssize(state.animals);
         ++seat) {
        watch_ring(state, seat);
    }
    watch_clock(state);
}

} // namespace oddjobs::wobble_league
