#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// The whole house unrolled on a card, with the place `middle` in its middle. In the dark it is
/// blank.
void draw_strip_map(Canvas& canvas, const State& state, std::span<const Figure> figures, int middle,
                    const Rect& card);

/// A disc that stands for an alien, on the map or at the edge of a view.
void draw_token(Canvas& canvas, const Figure& figure, vec2 centre, float size);

/// A thing's mark on a map, about the origin. It has its owner's shape as well as its colour.
void draw_mark(Canvas& canvas, Side owner);

} // namespace oddjobs::dust_up
