#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// A press of the jump button that is shorter than this is a jump, and a longer one only a duck.
constexpr int longest_jump_tap = 18;
/// The least that a swing is wound up for, so that even a tap shows before it lands.
constexpr int wind_up_ticks = 9;
/// A dash bites once its button has been held so long.
constexpr int shortest_bite_hold = 9;

/// Turns an animal's buttons into what it does, and ends what has run its time. `velocity` is its
/// body's, which a jump changes.
void choose_move(Field& field, int seat, vec2 stick, vec3& velocity);

} // namespace oddjobs::wobble_league
