#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// Starts the tick's events, and sets each animal and the ball going for this tick.
void start_tick(Field& field, std::span<const benday::Input> inputs);

/// Moves all bodies, and settles landings and hits.
void move_world(Field& field);

} // namespace oddjobs::wobble_league
