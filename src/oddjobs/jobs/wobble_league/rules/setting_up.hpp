#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <vector>

namespace oddjobs::wobble_league {

/// Adds the floor, the walls and the blocks.
void build_arena(State& state);

/// Adds a solid that never moves, between two heights.
Rigids::Body add_upright(State& state, const std::vector<vec2>& outline, vec2 heights,
                         Rigids::Kinds what = kind::scenery);

} // namespace oddjobs::wobble_league
