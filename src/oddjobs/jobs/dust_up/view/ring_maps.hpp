#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// The whole house unrolled on a card, with the place `middle` in its middle. In the dark it is
/// blank.
void draw_strip_map(Canvas& canvas, const State& state, std::span<const Figure> figures, int middle,
                    const Rect& card);

/// The whole house as the ring that it is, with the upper floor outside. It fills the area.
void draw_ring_map(Canvas& canvas, const State& state, std::span<const Figure> figures,
                   const Rect& area);

/// A disc that stands for an alien, on a map or at the edge of a view.
void draw_token(Canvas& canvas, const Figure& figure, vec2 centre, float size);

} // namespace oddjobs::dust_up
