#pragma once

#include "benday/play/input.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

#include <span>

namespace oddjobs::wobble_league {

/// Starts the tick's events and reads the buttons. Unless time stands still, it sets each animal
/// and ball going and returns true, and then `move_world` must follow. There is an input for each
/// animal.
bool start_tick(Field& field, std::span<const benday::Input> inputs);
/// Moves all bodies, and settles landings and hits.
void move_world(Field& field);

} // namespace oddjobs::wobble_league
