#include "oddjobs/jobs/wobble_league/rules/footwork.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/moves.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using benday::seconds_per_tick;

/// A jump counts for so long after the ground has gone.
constexpr int footing_ticks = 7;

void turn(Animal& animal, vec2 stick) {
    // A heavy mouthful comes round slowly.
    const float turn_per_tick = animal.doing == Doing::biting ? 0.2f : 0.42f;
    const vec2 wanted = benday::direction_of(stick, animal.facing);
    const vec2 right = benday::right_of(animal.facing);
    const float aside = glm::dot(wanted, right);
    if (glm::dot(wanted, animal.facing) > 0 && std::abs(aside) < turn_per_tick) {
        animal.facing = wanted;
    } else {
        animal.facing = glm::normalize(animal.facing + right * std::copysign(turn_per_tick, aside));
    }
}

/// The share of its speed that is left to it by what it is doing.
float pace_of(const Animal& animal) {
    constexpr int full_speed_ticks = 8; // So that a tap costs nothing.
    switch (animal.doing) {
    case Doing::running:
        return animal.is_afloat ? 0.72f : 1;
    case Doing::ducking:
        return animal.ticks <= full_speed_ticks ? 1 : 0.35f;
    case Doing::charging:
    case Doing::swinging:
        return 0.7f;
    case Doing::biting:
        return animal.partner == nobody ? 0.75f : 0.25f;
    case Doing::open:
        return 0.35f;
    case Doing::flattened:
        return 0.5f;
    default:
        return 0;
    }
}

/// Metres a second, each second, toward the speed that the stick asks for.
float grip_of(const Field& field, const Animal& animal) {
    constexpr float skidding = 16;
    constexpr float in_air = 0.6f;
    const bool is_grounded = animal.footing > 0;
    if (animal.doing == Doing::tumbling || animal.doing == Doing::recoiling) {
        return is_grounded ? skidding * std::sqrt(field.conditions.grip) : 0;
    }
    return field.tuning.speed / field.tuning.run_up * (is_grounded ? 1 : in_air) *
           field.conditions.grip;
}

vec2 run_of(const Field& field, Animal& animal, vec2 stick, vec2 run) {
    const Tuning& tuning = field.tuning;
    if (animal.doing == Doing::dashing) {
        // It ends at a run, with no skid.
        return animal.facing * (animal.ticks + 1 < animal.lasts ? tuning.dash_speed : tuning.speed);
    }
    if (animal.doing == Doing::tangled && animal.partner != nobody) {
        constexpr float elbow_room = 1.9f;
        const vec2 gap =
            on_ground(field.centre_of(field.animals.at(animal.partner)) - field.centre_of(animal));
        animal.facing = benday::direction_of(gap, animal.facing);
        // They waltz round each other.
        return (gap - animal.facing * elbow_room) * 6.0f + benday::right_of(animal.facing) * 2.5f;
    }
    if (pace_of(animal) > 0) {
        turn(animal, stick);
    }
    const vec2 wanted = stick * (tuning.speed * animal.pace * pace_of(animal)) + animal.drift +
                        field.conditions.wind;
    return run + benday::limited(wanted - run, grip_of(field, animal) * seconds_per_tick);
}

} // namespace

void move_animal(Field& field, int seat, const benday::Controls& held) {
    Animal& animal = field.animals.at(seat);
    const vec2 stick = benday::limited(vec2{held.x, -held.y} / 100.0f, 1);
    vec3 velocity = field.world.velocity(animal.body);
    choose_move(field, seat, stick, velocity);
    const vec2 run = field.is_held ? vec2{} : run_of(field, animal, stick, on_ground(velocity));

    // Bodies have no friction, so one that stands on a slope must hold itself up.
    const bool is_standing =
        animal.footing == footing_ticks - 1 && run == vec2{} && !animal.is_afloat;
    const float weight = animal_gravity * seconds_per_tick;
    const float lightness = animal.footing > 0 ? 0 : 1 - field.conditions.gravity;
    field.world.set_velocity(animal.body,
                             raised(run, is_standing ? weight : velocity.y + weight * lightness));
    animal.fall_speed = -velocity.y;
}

void find_footing(Field& field, int seat) {
    constexpr float steepest = 0.55f;
    constexpr float hard_landing = 7;
    constexpr float rising_speed = 4;
    Animal& animal = field.animals.at(seat);
    const auto holds_it_up = [&](const Rigids::Touch& touch) {
        return (touch.one == animal.body && touch.normal.y > steepest) ||
               (touch.other == animal.body && touch.normal.y < -steepest);
    };
    // In the tick of a jump or a knock it still touches the ground.
    const bool is_taking_off = animal.footing == 0 && animal.fall_speed < 0;
    if (animal.is_afloat && animal.fall_speed > -rising_speed) {
        animal.footing = footing_ticks;
        return;
    }
    if (is_taking_off || std::ranges::none_of(field.world.touches(), holds_it_up)) {
        return;
    }
    if (animal.footing == 0 && animal.fall_speed > hard_landing) {
        field.report({Happening::landed, field.centre_of(animal) - up * body_radius, seat});
    }
    animal.footing = footing_ticks;
}

} // namespace oddjobs::wobble_league
