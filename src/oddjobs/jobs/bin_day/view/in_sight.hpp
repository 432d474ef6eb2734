#pragma once

#include "benday/ui/canvas.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// The rectangles of the canvas that nothing should cover: the crew, the pins of the `people`, and
/// the work that is still to be done in the play area. The crew's come first, one for each seat.
std::vector<benday::Rect> rects_to_keep_clear(const benday::Canvas& canvas, const Glimpse& glimpse,
                                              const benday::Viewport& viewport,
                                              benday::SeatSet people);

/// A pin with the seat's number over each of the people, wherever they are and whatever they wear.
void draw_seat_markers(benday::Canvas& canvas, const Glimpse& glimpse,
                       const benday::Viewport& viewport, benday::SeatSet people);

} // namespace oddjobs::bin_day
