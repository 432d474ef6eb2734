#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// The whole house as the ring that it is, with the upper floor outside. It fills the area.
void draw_ring_map(Canvas& canvas, const State& state, std::span<const Figure> figures,
                   const Rect& area);

} // namespace oddjobs::dust_up
