#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

struct Knock {
    vec2 direction{1, 0};
    float speed = 0;
    int by = nobody; ///< An animal, or else the arena.
};

/// The way in which an animal's blow sends something that lies `away` from it. That leans toward
/// where it faces, so that shots can be aimed.
vec2 aimed(const Animal& animal, vec2 away);
bool can_be_struck(const Ball& ball);

/// Sends an animal flying, unless it has only just been. Another's blow stops time for an instant.
void knock_animal(Field& field, int seat, const Knock& knock);
void knock_ball(Field& field, Ball& ball, const Knock& knock);
/// Throws an animal a step back from something that lies that way, or farther if `toward` is longer
/// than 1.
void recoil(Field& field, int seat, vec2 toward);
/// Starts a hit stop, which is longer for more force.
void stop_time(Field& field, float force);
/// Sets a body going straight toward a point, as if it were in something's grip.
void haul(Field& field, Rigids::Body body, vec3 to);
/// The ball becomes that animal's.
void touch_ball(Field& field, Ball& ball, int seat);

/// After the world has moved: who has touched a ball, been bowled over by one, or banged their
/// head.
void settle_touches(Field& field);

} // namespace oddjobs::wobble_league
