#include "oddjobs/jobs/wobble_league/rules/footwork.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using benday::seconds_per_tick;

/// A press is remembered for so long, and a jump counts for so long after the ground has gone.
constexpr int patience_ticks = 7;

void count_down(Animal& animal) {
    for (int* ticks : {&animal.footing, &animal.jump_wish, &animal.dash_wish, &animal.swing_wish,
                       &animal.dash, &animal.dash_rest, &animal.swing, &animal.swing_rest,
                       &animal.tumble, &animal.guard, &animal.splattered}) {
        *ticks = std::max(*ticks - 1, 0);
    }
}

/// Holding the swing button keeps the neck going to and fro.
void remember_presses(Animal& animal, benday::Buttons down) {
    const benday::Buttons pressed = down.pressed_since(animal.held);
    animal.held = down;
    if (pressed.has(jump_button)) {
        animal.jump_wish = patience_ticks;
    }
    if (pressed.has(dash_button)) {
        animal.dash_wish = patience_ticks;
    }
    if (down.has(swing_button)) {
        animal.swing_wish = pressed.has(swing_button) ? patience_ticks : 1;
    }
}

void turn(Animal& animal, vec2 stick) {
    constexpr float turn_per_tick = 0.42f;
    const vec2 wanted = benday::direction_of(stick, animal.facing);
    const vec2 right = benday::right_of(animal.facing);
    const float aside = glm::dot(wanted, right);
    if (glm::dot(wanted, animal.facing) > 0 && std::abs(aside) < turn_per_tick) {
        animal.facing = wanted;
    } else {
        animal.facing = glm::normalize(animal.facing + right * std::copysign(turn_per_tick, aside));
    }
}

void start_moves(Field& field, int seat, vec2 stick, vec3& velocity) {
    Animal& animal = field.animals.at(seat);
    const Tuning& tuning = field.tuning;
    const vec3 centre = field.centre_of(animal);
    if (animal.jump_wish > 0 && animal.footing > 0) {
        animal.jump_wish = 0;
        animal.footing = 0;
        velocity.y = std::sqrt(2 * animal_gravity * tuning.jump_height);
        field.report({Happening::jumped, centre, seat});
    }
    if (animal.dash_wish > 0 && animal.dash_rest == 0) {
        animal.facing = benday::direction_of(stick, animal.facing);
        animal.dash = tuning.dash_ticks;
        animal.dash_rest = tuning.dash_rest_ticks;
        animal.swing = 0;
        animal.has_struck_ball = false;
        field.report({Happening::dashed, centre, seat});
    }
    if (animal.swing_wish > 0 && animal.swing_rest == 0 && animal.dash == 0) {
        animal.swing = swing_ticks;
        animal.swing_rest = tuning.swing_rest_ticks;
        animal.swing_side *= -1;
        animal.has_struck_ball = false;
        field.report({Happening::swung, centre, seat});
    }
}

/// Metres a second, each second, toward the speed that the stick asks for.
float grip_of(const Animal& animal, const Tuning& tuning) {
    constexpr float skidding = 16;
    constexpr float in_air = 0.6f;
    if (animal.tumble > 0) {
        return animal.footing > 0 ? skidding : 0;
    }
    return tuning.speed / tuning.run_up * (animal.footing > 0 ? 1 : in_air);
}

/// Where the head is to go: up, ahead in a dash, or in a swing from one shoulder round to the
/// other.
benday::FloppyChain::Pull pull_for(const Animal& animal, vec2 run) {
    const vec3 ahead = raised(animal.facing);
    if (animal.tumble > 0) {
        return {.stiffness = 50, .damping = 1.5f};
    }
    if (animal.dash > 0) {
        return {.from_root = glm::normalize(up + ahead),
                .at_tip = ahead,
                .stiffness = 600,
                .damping = 22};
    }
    if (animal.swing == 0) {
        constexpr float streaming = 0.06f;
        return {.from_root = glm::normalize(up + 0.2f * ahead),
                .at_tip = glm::normalize(up - raised(run) * streaming),
                .stiffness = 130,
                .damping = 3.5f};
    }
    // It is the tangent of half the angle, which makes the sweep fastest straight ahead.
    const auto done = static_cast<float>(swing_ticks - animal.swing);
    const float half = std::clamp((done - 9) / 4, -1.1f, 1.6f) * animal.swing_side;
    const vec2 outward =
        (animal.facing * (1 - half * half) + benday::right_of(animal.facing) * (2 * half)) /
        (1 + half * half);
    return {.from_root = glm::normalize(raised(outward, 0.35f)),
            .at_tip = glm::normalize(raised(outward, -0.45f)),
            .stiffness = 900,
            .damping = 26};
}

} // namespace

void move_animal(Field& field, int seat, const benday::Controls& held) {
    constexpr float slow_pace = 0.72f;
    Animal& animal = field.animals.at(seat);
    const Tuning& tuning = field.tuning;
    count_down(animal);
    remember_presses(animal, held.buttons);

    const bool is_free = animal.tumble == 0 && !field.is_held;
    const vec2 stick = is_free ? benday::limited(vec2{held.x, -held.y} / 100.0f, 1) : vec2{};
    vec3 velocity = field.world.velocity(animal.body);
    if (is_free) {
        start_moves(field, seat, stick, velocity);
    }
    vec2 run = on_ground(velocity);
    if (animal.dash > 0) {
        // It ends at a run, with no skid.
        run = animal.facing * (animal.dash > 1 ? tuning.dash_speed : tuning.speed);
    } else {
        turn(animal, stick);
        const bool is_slowed = animal.swing > 0 || animal.is_afloat;
        const vec2 wanted = stick * tuning.speed * (is_slowed ? slow_pace : 1);
        run += benday::limited(wanted - run, grip_of(animal, tuning) * seconds_per_tick);
    }
    // Bodies have no friction, so one that stands on a slope must hold itself up.
    const bool is_standing =
        animal.footing == patience_ticks - 1 && run == vec2{} && !animal.is_afloat;
    const float lift = is_standing ? animal_gravity * seconds_per_tick : velocity.y;
    field.world.set_velocity(animal.body, raised(run, lift));
    animal.fall_speed = -velocity.y;

    benday::FloppyChain::Pull pull = pull_for(animal, run);
    const float rise = animal.footing > 0 ? 0 : velocity.y;
    pull.root = field.neck_root_of(animal) + raised(run, rise) * seconds_per_tick;
    animal.neck.pull(pull, seconds_per_tick);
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
        animal.footing = patience_ticks;
        return;
    }
    if (is_taking_off || std::ranges::none_of(field.world.touches(), holds_it_up)) {
        return;
    }
    if (animal.footing == 0 && animal.fall_speed > hard_landing) {
        field.report({Happening::landed, field.centre_of(animal) - up * body_radius, seat});
    }
    animal.footing = patience_ticks;
}

} // namespace oddjobs::wobble_league
