#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Adds the floor, the wall, the blocks and, in Sumo, the ring. In Paint Ball it adds paint maps.
void build_arena(State& state);

} // namespace oddjobs::wobble_league
