#include "oddjobs/jobs/wobble_league/rules/bites.hpp"

#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/moves.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// The way in which a dash sends a round thing, if it has run into it. A jump clears it.
std::optional<vec2> dashed_way(const Field& field, const Animal& animal, vec3 centre,
                               float radius) {
    constexpr float generosity = 0.55f;
    constexpr float clearance = 0.35f;
    const vec3 gap = centre - field.centre_of(animal);
    const vec2 away = benday::direction_of(on_ground(gap), animal.facing);
    const bool hits = glm::length(on_ground(gap)) < body_radius + radius + generosity &&
                      std::abs(gap.y) < 2 * radius - clearance &&
                      glm::dot(away, animal.facing) > 0.1f;
    return hits ? std::optional(aimed(animal, away)) : std::nullopt;
}

void bite(Field& field, int seat, int other) {
    Animal& animal = field.animals.at(seat);
    animal.start(Doing::biting, field.tuning.bite_ticks);
    animal.partner = other;
    field.world.set_velocity(animal.body, {});
    if (other != nobody) {
        Animal& rival = field.animals.at(other);
        rival.start(Doing::bitten);
        rival.partner = seat;
        rival.wriggles = 0;
        stop_time(field, 0);
    }
    field.report({.what = Happening::bit,
                  .at = mouth_of(field, animal),
                  .seat = seat,
                  .team = animal.team,
                  .other = other});
}

void dash_into_balls(Field& field, int seat) {
    Animal& animal = field.animals.at(seat);
    for (Ball& ball : field.balls) {
        const std::optional<vec2> way =
            dashed_way(field, animal, field.centre_of(ball), ball.radius);
        if (!way || !can_be_struck(ball) || animal.has_hit) {
            continue;
        }
        animal.has_hit = true;
        if (animal.held.has(dash_button)) {
            touch_ball(field, ball, seat);
            ball.holder = seat;
            bite(field, seat, nobody);
        } else {
            knock_ball(field, ball, {*way, field.tuning.ball_dash_knock * field.rowdiness, seat});
        }
    }
}

/// Two who dash at each other both fly.
void dash_into_rival(Field& field, int seat, int other, vec2 way) {
    constexpr float head_on = -0.5f;
    const Animal& animal = field.animals.at(seat);
    const Animal& rival = field.animals.at(other);
    const float speed = field.tuning.dash_knock * field.rowdiness;
    if (rival.doing == Doing::dashing && glm::dot(rival.facing, animal.facing) < head_on) {
        knock_animal(field, other, {way, speed, seat});
        knock_animal(field, seat, {-way, speed, other});
    } else if (animal.held.has(dash_button)) {
        bite(field, seat, other);
    } else {
        knock_animal(field, other, {way, speed, seat});
        recoil(field, seat, way);
    }
}

/// While the button may still turn out to have been tapped, a dash only shoves.
void settle_dash(Field& field, int seat) {
    const Animal& animal = field.animals.at(seat);
    const int shortest_hold = std::min(shortest_bite_hold, animal.lasts - 1);
    if (animal.held.has(dash_button) && animal.ticks < shortest_hold) {
        return;
    }
    dash_into_balls(field, seat);
    for (int other = 0; other < std::ssize(field.animals) && animal.doing == Doing::dashing;
         ++other) {
        const Animal& rival = field.animals[other];
        if (rival.team == animal.team || !rival.can_be_knocked()) {
            continue;
        }
        if (const auto way = dashed_way(field, animal, field.centre_of(rival), body_radius)) {
            dash_into_rival(field, seat, other, *way);
        }
    }
}

/// Whether an animal's partner is still the other half of its bite or its tangle.
bool is_still_paired(const Field& field, int seat) {
    return field.animals.at(field.animals.at(seat).partner).partner == seat;
}

void keep_neck_held(Field& field, int seat) {
    constexpr float dangling = 2.3f;
    Animal& animal = field.animals.at(seat);
    Animal& biter = field.animals.at(animal.partner);
    if (animal.wriggles < wriggles_to_escape) {
        animal.facing = -biter.facing;
        haul(field, animal.body, field.centre_of(biter) + raised(biter.facing * dangling, 0.35f));
        return;
    }
    field.report({.what = Happening::wriggled_free,
                  .at = field.centre_of(animal),
                  .seat = seat,
                  .team = animal.team,
                  .other = animal.partner});
    biter.start(Doing::open, field.tuning.open_ticks);
    animal.start(Doing::running);
}

} // namespace

vec3 mouth_of(const Field& field, const Animal& animal) {
    return field.centre_of(animal) + raised(animal.facing * 1.7f, 1.2f);
}

/// Animals take turns to go first, so that none wins every scramble.
void settle_dashes(Field& field) {
    const auto count = static_cast<int>(field.animals.size());
    for (int turn = 0; turn < count; ++turn) {
        const int seat = (field.tempo.steps + turn) % count;
        if (field.animals[seat].doing == Doing::dashing) {
            settle_dash(field, seat);
        }
    }
}

void keep_holds(Field& field) {
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        Animal& animal = field.animals[seat];
        const bool has_lost_ball = animal.doing == Doing::biting && animal.partner == nobody &&
                                   std::ranges::count(field.balls, seat, &Ball::holder) == 0;
        if (has_lost_ball || (animal.partner != nobody && !is_still_paired(field, seat))) {
            animal.start(Doing::running);
        } else if (animal.doing == Doing::bitten) {
            keep_neck_held(field, seat);
        }
    }
    for (Ball& ball : field.balls) {
        if (ball.holder == nobody) {
            continue;
        }
        const Animal& holder = field.animals.at(ball.holder);
        if (holder.doing == Doing::biting) {
            haul(field, ball.body, mouth_of(field, holder) + raised(holder.facing * ball.radius));
            field.world.set_spin(ball.body, {});
        } else {
            ball.holder = nobody;
        }
    }
}

void throw_catch(Field& field, int seat) {
    Animal& animal = field.animals.at(seat);
    const float power = field.tuning.throw_knock * field.rowdiness;
    const int other = animal.partner;
    animal.start(Doing::running);
    animal.dash_rest = std::max(animal.dash_rest, field.tuning.dash_rest_ticks / 2);
    field.report({Happening::threw, mouth_of(field, animal), seat, animal.team});
    if (other != nobody && field.animals.at(other).partner == seat) {
        knock_animal(field, other, {animal.facing, field.tuning.dash_knock * power, seat});
    }
    for (Ball& ball : field.balls) {
        if (ball.holder == seat) {
            knock_ball(field, ball, {animal.facing, field.tuning.ball_dash_knock * power, seat});
        }
    }
}

} // namespace oddjobs::wobble_league
