#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Casts this tick's rays from faces, feet and the ball, and paints what they hit.
void spread_paint(State& state);

/// Paints a bomb's blot in that animal's colour.
void burst_paint(State& state, int seat, vec3 at);
/// The team whose paint lies under a point, or nobody.
int paint_under(const State& state, vec3 point);

} // namespace oddjobs::wobble_league
