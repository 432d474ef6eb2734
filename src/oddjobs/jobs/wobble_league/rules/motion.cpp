#include "oddjobs/jobs/wobble_league/rules/motion.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/bites.hpp"
#include "oddjobs/jobs/wobble_league/rules/footwork.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/neck.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::seconds_per_tick;

struct Swimmer {
    Rigids::Body body = 0;
    float riding = 0; ///< How far over the water its middle floats.
    float gravity = 0;
    bool was_afloat = false;
};

/// Holds up a body that is in water, and returns whether it is.
bool keep_afloat(Field& field, const Swimmer& swimmer) {
    constexpr float wading = 0.18f;
    constexpr float buoyancy = 60;
    constexpr float calming = 0.84f;
    constexpr float leaping_speed = 4;
    const vec3 centre = field.world.stance(swimmer.body).at;
    const auto pool = std::ranges::find_if(field.pools, [&](const Pool& one) {
        return one.covers(on_ground(centre)) && centre.y < one.level + swimmer.riding + wading;
    });
    if (pool == field.pools.end()) {
        return false;
    }
    vec3 velocity = field.world.velocity(swimmer.body);
    if (!swimmer.was_afloat) {
        field.report({.what = Happening::plunged,
                      .at = raised(on_ground(centre), pool->level),
                      .force = std::clamp(-velocity.y / 10, 0.3f, 1.0f)});
    }
    if (velocity.y < leaping_speed) {
        const float sunk = pool->level + swimmer.riding - centre.y;
        velocity.y = velocity.y * calming + (swimmer.gravity + buoyancy * sunk) * seconds_per_tick;
        field.world.set_velocity(swimmer.body, velocity);
    }
    return true;
}

/// Presses are kept through a hit stop, so that none is lost.
void read_buttons(Animal& animal, benday::Buttons down) {
    for (const benday::Button button : {jump_button, swing_button, dash_button}) {
        if (down.pressed_since(animal.held).has(button)) {
            animal.pressed.add(button);
        }
    }
    animal.held = down;
}

bool is_time_to_step(Tempo& tempo) {
    if (tempo.hit_stop > 0) {
        --tempo.hit_stop;
        return false;
    }
    if (++tempo.waited < tempo.ticks_per_step) {
        return false;
    }
    tempo.waited = 0;
    ++tempo.steps;
    return true;
}

void move_ball(Field& field, Ball& ball) {
    constexpr float windage = 3.3f;
    ball.flying = std::max(ball.flying - 1, 0);
    ball.is_afloat = keep_afloat(field, {ball.body, 0.55f, ball_gravity, ball.is_afloat});
    const vec3 push = raised(field.is_held ? vec2{} : field.conditions.wind * windage,
                             ball_gravity * (1 - field.conditions.gravity));
    field.world.set_velocity(ball.body, field.world.velocity(ball.body) + push * seconds_per_tick);
}

} // namespace

bool start_tick(Field& field, std::span<const benday::Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= field.animals.size());
    field.events.start_tick();
    for (std::size_t seat = 0; seat < field.animals.size(); ++seat) {
        read_buttons(field.animals[seat], inputs[seat].controls.buttons);
    }
    field.tempo.has_stepped = is_time_to_step(field.tempo);
    if (!field.tempo.has_stepped) {
        return false;
    }
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        Animal& animal = field.animals[seat];
        animal.is_afloat =
            keep_afloat(field, {animal.body, 0.12f, animal_gravity, animal.is_afloat});
        animal.splattered = animal.is_afloat ? 0 : animal.splattered;
        move_animal(field, seat, inputs[seat].controls);
    }
    for (Ball& ball : field.balls) {
        move_ball(field, ball);
    }
    keep_holds(field);
    return true;
}

void move_world(Field& field) {
    for (Animal& animal : field.animals) {
        pull_neck(field, animal);
    }
    for (Ball& ball : field.balls) {
        ball.velocity_before = field.world.velocity(ball.body);
    }
    field.world.step(seconds_per_tick);
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        find_footing(field, seat);
    }
    settle_touches(field);
    settle_swings(field);
    settle_dashes(field);
}

} // namespace oddjobs::wobble_league
