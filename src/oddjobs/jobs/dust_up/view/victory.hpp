#pragma once

#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// The winning side's picture: a gleaming room, or a heap of wreckage. It wipes in over the whole
/// canvas as `seconds` run from 0, and keeps its left half free for the summary.
void draw_victory(Canvas& canvas, std::span<const Figure> figures, Side winner, float seconds);

/// Whether nothing shows behind it any more.
bool does_victory_cover(float seconds);

} // namespace oddjobs::dust_up
