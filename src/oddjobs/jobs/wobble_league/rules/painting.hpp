#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Casts this tick's rays from faces, feet and the ball, and paints what they hit.
void spread_paint(State& state);

} // namespace oddjobs::wobble_league
