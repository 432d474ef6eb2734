#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/moves.hpp"

#include <cmath>

namespace oddjobs::wobble_league {
namespace {

constexpr int tangled_ticks = 60;

bool is_full_circle(const Animal& animal) {
    return animal.charge >= 1;
}

/// The way in which a swing sends a round thing, if it sweeps through it. That leans toward where
/// the animal faces, so that shots can be aimed.
std::optional<vec2> swept_way(const Field& field, const Animal& animal, vec3 centre, float radius) {
    constexpr float alongside = 0.86f;
    constexpr float highest = 2.4f;
    constexpr float lowest = -1.8f;
    const vec3 gap = centre - field.centre_of(animal);
    const vec2 away = benday::direction_of(on_ground(gap), animal.facing);
    const float reach = reach_of_swing(field, animal.charge) + radius - body_radius;
    if (glm::length(on_ground(gap)) > reach || gap.y > highest || gap.y < lowest ||
        glm::dot(away, sweep_of(animal)) < alongside) {
        return std::nullopt;
    }
    return aimed(animal, away);
}

float power_of(const Field& field, const Animal& animal) {
    constexpr float per_head_size = 0.25f;
    return glm::mix(1.0f, field.tuning.charged_knock, animal.charge) * field.rowdiness *
           (1 + per_head_size * (field.conditions.head_size - 1));
}

void meet_rival(Field& field, int seat, int other, vec2 way) {
    constexpr float overpowering = 0.5f;
    Animal& animal = field.animals.at(seat);
    const Animal& rival = field.animals.at(other);
    const bool is_met =
        rival.doing == Doing::swinging && animal.charge - rival.charge < overpowering;
    if (rival.doing == Doing::ducking) {
        if (!std::exchange(animal.is_dodged, true)) {
            field.report({.what = Happening::ducked,
                          .at = field.centre_of(rival),
                          .seat = other,
                          .team = rival.team,
                          .other = seat});
        }
    } else if (!is_met) {
        animal.has_hit = true;
        knock_animal(field, other, {way, field.tuning.swing_knock * power_of(field, animal), seat});
        if (!is_full_circle(animal)) {
            recoil(field, seat, way);
        }
    } else if (rival.charge - animal.charge < overpowering) {
        tangle(field, seat, other);
    }
}

void sweep(Field& field, int seat) {
    Animal& animal = field.animals.at(seat);
    for (Ball& ball : field.balls) {
        const std::optional<vec2> way =
            swept_way(field, animal, field.centre_of(ball), ball.radius);
        if (way && can_be_struck(ball) && !animal.has_hit) {
            animal.has_hit = true;
            knock_ball(field, ball,
                       {*way, field.tuning.ball_swing_knock * power_of(field, animal), seat});
        }
    }
    for (int other = 0; other < std::ssize(field.animals) && animal.doing == Doing::swinging;
         ++other) {
        const Animal& rival = field.animals[other];
        if (rival.team == animal.team || !rival.can_be_knocked()) {
            continue;
        }
        if (const auto way = swept_way(field, animal, field.centre_of(rival), body_radius)) {
            meet_rival(field, seat, other, *way);
        }
    }
}

} // namespace

float reach_of_swing(const Field& field, float charge) {
    constexpr float quick = 3.2f;
    constexpr float charged = 3.8f;
    return glm::mix(quick, charged, charge) + 1.5f * head_radius * (field.conditions.head_size - 1);
}

vec2 sweep_of(const Animal& animal) {
    // Quarter turns from straight ahead, measured round a diamond so as to need no trigonometry.
    const float widest = is_full_circle(animal) ? 2 : 0.9f;
    const float done = static_cast<float>(animal.ticks) / static_cast<float>(animal.lasts);
    const float turns = widest * (2 * done - 1) * animal.swing_side;
    const float ahead = 1 - std::abs(turns);
    const float aside = std::copysign(1 - std::abs(ahead), turns);
    return glm::normalize(animal.facing * ahead + benday::right_of(animal.facing) * aside);
}

void start_swing(Field& field, int seat) {
    constexpr int quick_ticks = 14;
    constexpr int circle_ticks = 22;
    Animal& animal = field.animals.at(seat);
    animal.start(Doing::swinging, is_full_circle(animal) ? circle_ticks : quick_ticks);
    animal.swing_rest = field.tuning.swing_rest_ticks - wind_up_ticks;
    animal.has_hit = false;
    animal.is_dodged = false;
    field.report({.what = Happening::swung,
                  .at = field.centre_of(animal),
                  .seat = seat,
                  .force = 0.8f + animal.charge / 2});
}

void tangle(Field& field, int seat, int other) {
    Animal& animal = field.animals.at(seat);
    animal.start(Doing::tangled, tangled_ticks);
    animal.partner = other;
    vec3 at = field.centre_of(animal);
    if (other != nobody) {
        Animal& rival = field.animals.at(other);
        rival.start(Doing::tangled, tangled_ticks);
        rival.partner = seat;
        at = (at + field.centre_of(rival)) / 2.0f;
        stop_time(field, 1);
    }
    field.report({.what = Happening::tangled, .at = at, .seat = seat, .other = other});
}

void untangle(Field& field, int seat) {
    Animal& animal = field.animals.at(seat);
    const int other = animal.partner;
    animal.start(Doing::running);
    if (other != nobody && field.animals.at(other).partner == seat) {
        const vec2 way = benday::direction_of(
            on_ground(field.centre_of(field.animals.at(other)) - field.centre_of(animal)));
        recoil(field, seat, way);
        recoil(field, other, -way);
    }
}

/// Animals take turns to go first, so that none wins every scramble.
void settle_swings(Field& field) {
    const auto count = static_cast<int>(field.animals.size());
    for (int turn = 0; turn < count; ++turn) {
        const int seat = (field.tempo.steps + turn) % count;
        if (field.animals[seat].doing == Doing::swinging) {
            sweep(field, seat);
        }
    }
}

} // namespace oddjobs::wobble_league
