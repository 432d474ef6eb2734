#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

struct Knock {
    vec2 direction{1, 0};
    float speed = 0;
    int by = nobody; ///< A seat, or else the arena.
};

/// Sends an animal flying, unless it has only just been.
void knock_animal(Field& field, int seat, const Knock& knock);
void knock_ball(Field& field, const Knock& knock);

/// After the world has moved: what dashes and heads have hit, and who has touched the ball.
void settle_hits(Field& field);

} // namespace oddjobs::wobble_league
