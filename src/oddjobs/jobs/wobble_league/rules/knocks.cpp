#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr float bowling_speed = 18.5f;

/// A ball that has been thrown or hit with a charged swing bowls over the first rival in its way.
void meet_ball(Field& field, Ball& ball, int seat) {
    const Animal& animal = field.animals.at(seat);
    if (ball.flying > 0 && field.team_of(ball.last_seat) != animal.team &&
        animal.can_be_knocked() && animal.doing != Doing::ducking) {
        ball.flying = 0;
        knock_animal(field, seat,
                     {benday::direction_of(on_ground(ball.velocity_before)),
                      field.tuning.swing_knock * field.rowdiness, ball.last_seat});
    } else if (ball.holder == nobody && animal.doing != Doing::tumbling) {
        touch_ball(field, ball, seat);
    }
}

void note_touch(Field& field, Rigids::Body body, Rigids::Body other, vec3 at) {
    constexpr int bonk_every = 6;
    constexpr float bonking_speed = 8;
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        const Animal& animal = field.animals[seat];
        const bool is_head = body == animal.neck.tip();
        if (!is_head && body != animal.body) {
            continue;
        }
        for (Ball& ball : field.balls) {
            if (ball.body == other) {
                meet_ball(field, ball, seat);
            }
        }
        const vec3 whip = field.world.velocity(body) - field.world.velocity(animal.body);
        if (animal.doing != Doing::swinging && glm::length(whip) > bonking_speed &&
            field.tempo.steps % bonk_every == 0) {
            field.report({Happening::bonked, at, seat});
        }
    }
}

void note_bounce(Field& field, const Ball& ball) {
    constexpr float audible = 4.5f;
    const float jolt = glm::distance(field.world.velocity(ball.body), ball.velocity_before);
    if (jolt > audible && ball.holder == nobody) {
        field.report({.what = Happening::ball_bounced,
                      .at = field.centre_of(ball),
                      .team = field.team_of(ball.last_seat),
                      .force = jolt / field.tuning.ball_dash_knock});
    }
}

} // namespace

vec2 aimed(const Animal& animal, vec2 away) {
    constexpr float lean = 1.6f;
    return benday::direction_of(away +
                                animal.facing * (glm::dot(away, animal.facing) > 0 ? lean : 0));
}

bool can_be_struck(const Ball& ball) {
    return ball.kind != Ball::Kind::crown && !ball.is_away;
}

void knock_animal(Field& field, int seat, const Knock& knock) {
    constexpr int guarded_after = 24;
    constexpr float fastest = 24;
    constexpr float lift = 7.5f;
    Animal& animal = field.animals.at(seat);
    const Tuning& tuning = field.tuning;
    if (!animal.can_be_knocked()) {
        return;
    }
    const bool is_counter = animal.doing == Doing::open && knock.by != nobody;
    const float speed = knock.speed * (is_counter ? tuning.counter_knock : 1);
    const float force = speed / tuning.dash_knock;
    field.world.set_velocity(
        animal.body, raised(knock.direction * std::min(speed * animal.frailty, fastest), lift));
    animal.start(Doing::tumbling, tuning.tumble_ticks);
    animal.guard = tuning.tumble_ticks + guarded_after;
    animal.footing = 0;
    if (knock.by != nobody) {
        animal.knocked_by = knock.by;
        animal.splattered = tuning.splattered_ticks;
        ++field.animals.at(knock.by).knocks;
        stop_time(field, force);
    }
    field.report({Happening::knocked, field.centre_of(animal), knock.by, field.team_of(knock.by),
                  force, seat});
}

void knock_ball(Field& field, Ball& ball, const Knock& knock) {
    constexpr float lift = 3.4f;
    constexpr int flying_ticks = 40;
    ball.holder = nobody;
    field.world.set_velocity(ball.body, raised(knock.direction * knock.speed, lift));
    field.world.set_spin(ball.body, glm::cross(up, raised(knock.direction)) * (knock.speed / 2));
    if (knock.by != nobody) {
        touch_ball(field, ball, knock.by);
        ball.flying = knock.speed >= bowling_speed * field.rowdiness ? flying_ticks : 0;
        field.report({Happening::ball_struck, field.centre_of(ball), knock.by,
                      field.team_of(knock.by), knock.speed / field.tuning.ball_dash_knock});
    }
}

void recoil(Field& field, int seat, vec2 toward) {
    constexpr int recoil_ticks = 11;
    constexpr float speed = 5.5f;
    constexpr float lift = 3;
    Animal& animal = field.animals.at(seat);
    animal.start(Doing::recoiling, recoil_ticks);
    field.world.set_velocity(animal.body, raised(-toward * speed, lift));
}

void stop_time(Field& field, float force) {
    constexpr int shortest = 2;
    constexpr int longest = 9;
    constexpr float per_force = 3.5f;
    const int ticks = std::min(shortest + static_cast<int>(per_force * force), longest);
    field.tempo.hit_stop = std::max(field.tempo.hit_stop, ticks);
}

void haul(Field& field, Rigids::Body body, vec3 to) {
    constexpr float grip = 22;
    constexpr float fastest = 20;
    const vec3 pull = (to - field.world.stance(body).at) * grip;
    field.world.set_velocity(body, pull * (fastest / std::max(glm::length(pull), fastest)));
}

void touch_ball(Field& field, Ball& ball, int seat) {
    if (field.team_of(seat) != field.team_of(ball.last_seat)) {
        field.report({Happening::ball_won, field.centre_of(ball), seat, field.team_of(seat)});
        ball.flying = 0;
    }
    ball.last_seat = seat;
    ball.last_of_team.at(field.team_of(seat)) = seat;
}

void settle_touches(Field& field) {
    for (const Ball& ball : field.balls) {
        note_bounce(field, ball);
    }
    for (const Rigids::Touch& touch : field.world.touches()) {
        note_touch(field, touch.one, touch.other, touch.at);
        note_touch(field, touch.other, touch.one, touch.at);
    }
}

} // namespace oddjobs::wobble_league
