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
std::optional<vec2> strike(const Field& field, const Animal& animal, vec3 centre, float radius) {
    const vec3 body = field.centre_of(animal);
    const vec2 away = benday::direction_of(on_ground(centre - body), animal.facing);
    const bool by_head =
        glm::distance(field.head_of(animal), centre) < head_radius + radius + generosity;
    const bool by_body = glm::distance(body, centre) < body_radius + radius + generosity;
    const bool is_ahead = glm::dot(away, animal.facing) > 0;
    const bool hits = animal.dash > 0 ? is_ahead && (by_body || by_head)
                                      : is_whipping(animal) && (by_head || (by_body && is_ahead));
    if (!hits) {
        return std::nullopt;
    }
    return benday::direction_of(away + animal.facing * (is_ahead ? 1.6f : 0));
}

void touch_ball(Field& field, Ball& ball, int seat) {
    if (field.team_of(seat) != field.team_of(ball.last_seat)) {
        const vec3 centre = field.world.stance(ball.body).at;
        field.report({Happening::ball_won, centre, seat, field.team_of(seat)});
    }
    ball.last_seat = seat;
    ball.last_of_team.at(field.team_of(seat)) = seat;
}

/// All are found before any lands, so that two who dash at each other both fly. A dash also
/// stops at a rival who cannot be knocked just now.
void hit_rivals(Field& field) {
    std::vector<std::pair<int, Knock>> knocks;
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        const Animal& animal = field.animals[seat];
        const float speed = animal.dash > 0 ? field.tuning.dash_knock : field.tuning.swing_knock;
        for (int other = 0; other < std::ssize(field.animals); ++other) {
            const Animal& rival = field.animals[other];
            if (rival.team == animal.team) {
                continue;
            }
            if (const auto way = strike(field, animal, field.centre_of(rival), body_radius)) {
                knocks.emplace_back(other, Knock{*way, speed * field.rowdiness, seat});
            }
        }
    }
    for (const auto& [seat, knock] : knocks) {
        Animal& striker = field.animals.at(knock.by);
        if (striker.dash > 0 && striker.tumble == 0) {
            striker.dash = 0;
            field.world.set_velocity(striker.body, {});
        }
        knock_animal(field, seat, knock);
    }
}

/// Seats take turns to go last, so that none wins every scramble.
void hit_ball(Field& field, Ball& ball) {
    const auto seats = static_cast<int>(field.animals.size());
    const vec3 centre = field.world.stance(ball.body).at;
    for (int turn = 0; turn < seats; ++turn) {
        const int seat = (field.tick + turn) % seats;
        Animal& animal = field.animals[seat];
        const std::optional<vec2> way = strike(field, animal, centre, ball_radius);
        if (way && !animal.has_struck_ball) {
            const Tuning& tuning = field.tuning;
            const float speed = animal.dash > 0 ? tuning.ball_dash_knock : tuning.ball_swing_knock;
            animal.has_struck_ball = true;
            knock_ball(field, {*way, speed * field.rowdiness, seat});
        }
    }
}

void note_touch(Field& field, Rigids::Body body, Rigids::Body other, const Rigids::Touch& touch) {
    constexpr int bonk_every = 4;
    constexpr float bonking_speed = 6;
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        const Animal& animal = field.animals[seat];
        const bool is_head = body == animal.neck.tip();
        if (field.ball && other == field.ball->body && (is_head || body == animal.body)) {
            touch_ball(field, *field.ball, seat);
        }
        const vec3 whip = field.world.velocity(body) - field.world.velocity(animal.body);
        if (is_head && animal.swing == 0 && glm::length(whip) > bonking_speed &&
            field.tick % bonk_every == 0) {
            field.report({Happening::bonked, touch.at, seat});
        }
    }
}

void note_bounce(Field& field, Ball& ball) {
    constexpr float audible = 4.5f;
    const float jolt = glm::distance(field.world.velocity(ball.body), ball.velocity_before);
    if (jolt > audible) {
        field.report({.what = Happening::ball_bounced,
                      .at = field.world.stance(ball.body).at,
                      .team = field.team_of(ball.last_seat),
                      .force = jolt / field.tuning.ball_dash_knock});
    }
}

} // namespace

void knock_animal(Field& field, int seat, const Knock& knock) {
    constexpr int guarded_after = 24;
    constexpr float fastest = 24;
    constexpr float lift = 7.5f;
    Animal& animal = field.animals.at(seat);
    const Tuning& tuning = field.tuning;
    if (animal.guard > 0) {
        return;
    }
    float speed = knock.speed;
    if (field.is_playing(Sport::sumo)) {
        speed *= tuning.first_sumo_knock +
                 tuning.each_sumo_knock * static_cast<float>(animal.knocks_taken++);
    }
    field.world.set_velocity(animal.body, raised(knock.direction * std::min(speed, fastest), lift));
    animal.tumble = tuning.tumble_ticks;
    animal.guard = tuning.tumble_ticks + guarded_after;
    animal.footing = 0;
    animal.dash = 0;
    animal.swing = 0;
    if (knock.by != nobody) {
        animal.knocked_by = knock.by;
        animal.splattered = tuning.splattered_ticks;
        ++field.animals.at(knock.by).knocks;
    }
    field.report({Happening::knocked, field.centre_of(animal), knock.by, field.team_of(knock.by),
                  speed / tuning.dash_knock});
}

void knock_ball(Field& field, const Knock& knock) {
    constexpr float lift = 0.22f;
    if (!field.ball) {
        return;
    }
    Ball& ball = *field.ball;
    field.world.set_velocity(ball.body, raised(knock.direction, lift) * knock.speed);
    field.world.set_spin(ball.body, glm::cross(up, raised(knock.direction)) * (knock.speed / 2));
    if (knock.by != nobody) {
        touch_ball(field, ball, knock.by);
        field.report({Happening::ball_struck, field.world.stance(ball.body).at, knock.by,
                      field.team_of(knock.by), knock.speed / field.tuning.ball_dash_knock});
    }
}

void settle_hits(Field& field) {
    for (const Rigids::Touch& touch : field.world.touches()) {
        note_touch(field, touch.one, touch.other, touch);
        note_touch(field, touch.other, touch.one, touch);
    }
    if (field.ball) {
        note_bounce(field, *field.ball);
        hit_ball(field, *field.ball);
    }
    hit_rivals(field);
}

} // namespace oddjobs::wobble_league
