#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

constexpr vec2 ticket_size{132, 232};

/// A customer's order on a slip, about its top left corner: a picture of it, who asks, their
/// patience, and the time that is left to be quick. `seat` is whose order it is, or `nobody`.
void draw_ticket(const benday::Frame& frame, const State& state, const Customer& customer,
                 int seat);

/// A bar that empties, about its left end.
void draw_gauge(benday::Canvas& canvas, vec2 start, vec2 size, float share, Colour colour);

} // namespace oddjobs::sundae_drive
