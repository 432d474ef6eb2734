#pragma once

#include "oddjobs/jobs/dust_up/view/alien_art.hpp"
#include "oddjobs/screens/pen.hpp"

namespace oddjobs::dust_up {

/// Fills an area with the middle of a room of that house.
void draw_backdrop(Canvas& canvas, const Rect& area, int house);

/// An alien who fidgets on the spot, with its feet at that point. `zoom` is in units to a
/// centimetre.
void draw_portrait(Canvas& canvas, const Figure& figure, vec2 feet, float zoom, Pose pose,
                   float seconds);

/// The rival of a rung, as the wrecker.
Figure rival_figure(int rung);

} // namespace oddjobs::dust_up
