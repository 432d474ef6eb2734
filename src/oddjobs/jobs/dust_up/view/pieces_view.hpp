#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// The debris, traps, toys at rest and the prize, which go behind the aliens.
void draw_floor_pieces(const Sight& sight, const State& state, Moment moment);

/// The floods, flying toys, pickups and whirls, which go in front of them.
void draw_moving_pieces(const Sight& sight, const State& state, Moment moment);

/// About its middle.
void draw_toy(const Brush& brush, int toy, const benday::Slant& slant);

} // namespace oddjobs::dust_up
