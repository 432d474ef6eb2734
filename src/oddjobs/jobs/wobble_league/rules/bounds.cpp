#include "oddjobs/jobs/wobble_league/rules/bounds.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::to_ticks;

constexpr float drop_height = 5;

/// What is away waits far under the pitch, each in a place of its own.
void park(State& state, Rigids::Body body) {
    state.world.put(body, {{3 * static_cast<float>(body), -60, 0}});
    state.world.set_velocity(body, {});
}

void keep_within_reason(State& state, Rigids::Body body) {
    constexpr float fastest = 28;
    vec3 velocity = state.world.velocity(body);
    if (state.world.stance(body).at.y > ceiling - 1) {
        velocity.y = std::min(velocity.y, 0.0f);
    }
    state.world.set_velocity(body, velocity * (fastest / std::max(glm::length(velocity), fastest)));
}

void keep_animal_in(State& state, int seat) {
    Animal& animal = state.animals.at(seat);
    const vec3 centre = state.centre_of(animal);
    if (animal.doing != Doing::away && centre.y < -state.plan().depth) {
        state.report({Happening::fell, centre, seat, animal.team});
        animal.start(Doing::away, state.tuning.away_ticks);
    }
    if (animal.doing != Doing::away) {
        keep_within_reason(state, animal.body);
        animal.neck.rein_in();
    } else if (animal.lasts > 0 && animal.ticks >= animal.lasts) {
        const vec3 mark = mark_of(state, seat);
        state.put(animal, mark + up * drop_height, benday::direction_of(-on_ground(mark)));
        animal.guard = to_ticks(1.3f);
        animal.splattered = 0;
        state.report({Happening::dropped_in, state.centre_of(animal), seat});
    } else {
        park(state, animal.body);
        animal.neck.put(state.neck_root_of(animal));
    }
}

/// A ball that stays in one spot by the edge, or up on something, for three seconds is tossed
/// toward the middle.
void free_ball(State& state, Ball& ball) {
    const vec3 centre = state.centre_of(ball);
    const bool is_awkward = !state.plan().encloses(on_ground(centre), 3) ||
                            std::abs(centre.x) > half_pitch.x - 4.5f ||
                            std::abs(centre.y - ball.radius) > 0.4f;
    if (!is_awkward || ball.holder != nobody || glm::distance(centre, ball.lingering_at) > 1.5f) {
        ball.lingering_at = centre;
        ball.lingering_ticks = 0;
    } else if (++ball.lingering_ticks > to_ticks(3)) {
        ball.lingering_ticks = 0;
        state.world.set_velocity(ball.body,
                                 raised(benday::direction_of(-on_ground(centre)) * 6.0f, 11));
        state.report({Happening::bumped, centre});
    }
}

void keep_ball_in(State& state, Ball& ball) {
    const vec3 centre = state.centre_of(ball);
    if (!ball.is_away &&
        (centre.y < -state.plan().depth || !state.plan().encloses(on_ground(centre), -1))) {
        state.report({Happening::fell, centre});
        send_away(state, ball, ball.kind == Ball::Kind::paint_bomb ? 0 : to_ticks(0.5f));
    }
    if (!ball.is_away) {
        keep_within_reason(state, ball.body);
        free_ball(state, ball);
    } else if (ball.returns_in == 1) {
        ball.returns_in = 0;
        state.put(ball, {0, drop_height, state.random.uniform(-1.5f, 1.5f)});
        state.report({Happening::dropped_in, state.centre_of(ball)});
    } else {
        ball.returns_in = std::max(ball.returns_in - 1, 0);
        park(state, ball.body);
    }
}

} // namespace

void send_away(State& state, Ball& ball, int ticks) {
    state.put(ball, {});
    ball.is_away = true;
    ball.returns_in = ticks;
    park(state, ball.body);
}

void keep_in_bounds(State& state) {
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        keep_animal_in(state, seat);
    }
    for (Ball& ball : state.balls) {
        keep_ball_in(state, ball);
    }
}

} // namespace oddjobs::wobble_league
