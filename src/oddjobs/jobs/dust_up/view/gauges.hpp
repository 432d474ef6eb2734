#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/brush.hpp"

namespace oddjobs::dust_up {

/// Under a thing, a pip for each point of health: a tidy sparkle, or a crumb of mess. The card has
/// the colour of the side whose meter the thing feeds.
void draw_gauge(const Brush& brush, const Thing& thing);

/// Under a thing that is worth more than one, that worth and what it takes.
void draw_worth(const Brush& brush, const State& state, const Thing& thing);

/// A ring that closes on a note at each beat.
void draw_beat(const Brush& brush, const State& state, float blend);

/// A bar about the origin, filled from its left, or from its right if `share` is below 0.
void draw_bar(const Brush& brush, float width, float share, Colour colour);

} // namespace oddjobs::dust_up
