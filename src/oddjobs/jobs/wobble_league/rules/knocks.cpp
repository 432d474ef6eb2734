#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// How far beyond its skin a dash or a head still hits.
constexpr float generosity = 0.28f;

/// The first ticks of a swing only wind it up.
bool is_whipping(const Animal& animal) {
    return animal.swing > 0 && animal.swing <= swing_ticks - 5;
}

/// The direction in which an animal's dash or swing sends a round thing, if it hits it. It leans
/// toward where the animal faces, so that shots can be aimed.
std::optional<vec2> strike(const State& state, const Animal& animal, vec3 centre, float radius) {
    const vec3 body = state.centre_of(animal);
    const vec2 away = benday::direction_of(on_ground(centre - body), animal.facing);
    const bool by_head =
        glm::distance(state.head_of(animal), centre) < head_radius + radius + generosity;
    const bool by_body = glm::distance(body, centre) < body_radius + radius + generosity;
    const bool is_ahead = glm::dot(away, animal.facing) > 0;
    const bool hits = animal.dash > 0 ? is_ahead && (by_body || by_head)
                                      : is_whipping(animal) && (by_head || (by_body && is_ahead));
    if (!hits) {
        return std::nullopt;
    }
    return benday::direction_of(away + animal.facing * (is_ahead ? 1.6f : 0));
}

void touch_ball(State& state, Ball& ball, int seat) {
    if (state.team_of(seat) != state.team_of(ball.last_seat)) {
        const vec3 centre = state.world.stance(ball.body).at;
        state.report({Happening::ball_won, centre, seat, state.team_of(seat)});
    }
    ball.last_seat = seat;
    ball.last_of_team.at(state.team_of(seat)) = seat;
}

/// All are found before any lands, so that two who dash at each other both fly. A dash also
/// stops at a rival who cannot be knocked just now.
void hit_rivals(State& state) {
    std::vector<std::pair<int, Knock>> knocks;
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const Animal& animal = state.animals[seat];
        const float speed = animal.dash > 0 ? state.tuning.dash_knock : state.tuning.swing_knock;
        for (int other = 0; other < std::ssize(state.animals); ++other) {
            const Animal& rival = state.animals[other];
            if (rival.team == animal.team) {
                continue;
            }
            if (const auto way = strike(state, animal, state.centre_of(rival), body_radius)) {
                knocks.emplace_back(other, Knock{*way, speed * state.rowdiness, seat});
            }
        }
    }
    for (const auto& [seat, knock] : knocks) {
        Animal& striker = state.animals.at(knock.by);
        if (striker.dash > 0 && striker.tumble == 0) {
            striker.dash = 0;
            state.world.set_velocity(striker.body, {});
        }
        knock_animal(state, seat, knock);
    }
}

/// Seats take turns to go last, so that none wins every scramble.
void hit_ball(State& state, Ball& ball) {
    const auto seats = static_cast<int>(state.animals.size());
    const vec3 centre = state.world.stance(ball.body).at;
    for (int turn = 0; turn < seats; ++turn) {
        const int seat = (state.tick + turn) % seats;
        Animal& animal = state.animals[seat];
        const std::optional<vec2> way = strike(state, animal, centre, ball_radius);
        if (way && !animal.has_struck_ball) {
            const Tuning& tuning = state.tuning;
            const float speed = animal.dash > 0 ? tuning.ball_dash_knock : tuning.ball_swing_knock;
            animal.has_struck_ball = true;
            knock_ball(state, {*way, speed * state.rowdiness, seat});
        }
    }
}

void note_touch(State& state, Rigids::Body body, Rigids::Body other, const Rigids::Touch& touch) {
    constexpr int bonk_every = 4;
    constexpr float bonking_speed = 6;
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const Animal& animal = state.animals[seat];
        const bool is_head = body == animal.neck.tip();
        if (state.ball && other == state.ball->body && (is_head || body == animal.body)) {
            touch_ball(state, *state.ball, seat);
        }
        const vec3 whip = state.world.velocity(body) - state.world.velocity(animal.body);
        if (is_head && animal.swing == 0 && glm::length(whip) > bonking_speed &&
            state.tick % bonk_every == 0) {
            state.report({Happening::bonked, touch.at, seat});
        }
    }
}

void note_bounce(State& state, Ball& ball) {
    constexpr float audible = 4.5f;
    const float jolt = glm::distance(state.world.velocity(ball.body), ball.velocity_before);
    if (jolt > audible) {
        state.report({.what = Happening::ball_bounced,
                      .at = state.world.stance(ball.body).at,
                      .team = state.team_of(ball.last_seat),
                      .force = jolt / state.tuning.ball_dash_knock});
    }
}

} // namespace

void knock_animal(State& state, int seat, const Knock& knock) {
    constexpr int guarded_after = 24;
    constexpr float fastest = 24;
    constexpr float lift = 7.5f;
    Animal& animal = state.animals.at(seat);
    const Tuning& tuning = state.tuning;
    if (animal.guard > 0) {
        return;
    }
    float speed = knock.speed;
    if (state.fixture.sport == Sport::sumo) {
        speed *= tuning.first_sumo_knock +
                 tuning.each_sumo_knock * static_cast<float>(animal.knocks_taken++);
    }
    state.world.set_velocity(animal.body, raised(knock.direction * std::min(speed, fastest), lift));
    animal.tumble = tuning.tumble_ticks;
    animal.guard = tuning.tumble_ticks + guarded_after;
    animal.footing = 0;
    animal.dash = 0;
    animal.swing = 0;
    if (knock.by != nobody) {
        animal.knocked_by = knock.by;
        animal.splattered = tuning.splattered_ticks;
        ++state.animals.at(knock.by).knocks;
    }
    state.report({Happening::knocked, state.centre_of(animal), knock.by, state.team_of(knock.by),
                  speed / tuning.dash_knock});
}

void knock_ball(State& state, const Knock& knock) {
    constexpr float lift = 0.22f;
    if (!state.ball) {
        return;
    }
    Ball& ball = *state.ball;
    state.world.set_velocity(ball.body, raised(knock.direction, lift) * knock.speed);
    state.world.set_spin(ball.body, glm::cross(up, raised(knock.direction)) * (knock.speed / 2));
    if (knock.by != nobody) {
        touch_ball(state, ball, knock.by);
        state.report({Happening::ball_struck, state.world.stance(ball.body).at, knock.by,
                      state.team_of(knock.by), knock.speed / state.tuning.ball_dash_knock});
    }
}

void settle_hits(State& state) {
    for (const Rigids::Touch& touch : state.world.touches()) {
        note_touch(state, touch.one, touch.other, touch);
        note_touch(state, touch.other, touch.one, touch);
    }
    if (state.ball) {
        note_bounce(state, *state.ball);
        hit_ball(state, *state.ball);
    }
    hit_rivals(state);
}

} // namespace oddjobs::wobble_league
