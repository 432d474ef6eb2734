#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// Makes its move, turns and runs, before the world moves.
void move_animal(Field& field, int seat, const benday::Controls& held);

/// Sees where it has come down, after the world has moved.
void find_footing(Field& field, int seat);

} // namespace oddjobs::wobble_league
