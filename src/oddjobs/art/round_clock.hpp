#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs {

/// The middle of a clock in the top left corner, which leaves the top edge to a party's banner.
constexpr benday::vec2 corner_clock{89, 44};

/// The time that is left, which turns red and beats near the end. Returns the room that it takes.
benday::Rect draw_round_clock(const benday::Frame& frame, int ticks_left, benday::vec2 centre);

} // namespace oddjobs
