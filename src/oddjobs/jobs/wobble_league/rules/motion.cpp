#include "oddjobs/jobs/wobble_league/rules/motion.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/footwork.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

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

} // namespace

void start_tick(Field& field, std::span<const benday::Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= field.animals.size());
    field.events.start_tick();
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        Animal& animal = field.animals[seat];
        animal.is_afloat =
            keep_afloat(field, {animal.body, 0.12f, animal_gravity, animal.is_afloat});
        animal.splattered = animal.is_afloat ? 0 : animal.splattered;
        move_animal(field, seat, inputs[seat].controls);
    }
    if (field.ball) {
        Ball& ball = *field.ball;
        ball.is_afloat = keep_afloat(field, {ball.body, 0.55f, ball_gravity, ball.is_afloat});
    }
}

void move_world(Field& field) {
    if (field.ball) {
        field.ball->velocity_before = field.world.velocity(field.ball->body);
    }
    field.world.step(seconds_per_tick);
    for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
        find_footing(field, seat);
    }
    settle_hits(field);
}

} // namespace oddjobs::wobble_league
