#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// The whole house unrolled on a card, with that seat in the middle.
void draw_strip_map(Canvas& canvas, const State& state, int seat, const Rect& card);

/// The whole house as the ring that it is, with the upper floor outside. It fills the area.
void draw_ring_map(Canvas& canvas, const State& state, const Rect& area);

} // namespace oddjobs::dust_up
