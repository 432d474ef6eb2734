#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/career/party/round.hpp"

namespace oddjobs {

/// A party round's goal and how each side stands, along an edge of the picture, and the handicap
/// over whoever it is biting.
void draw_round_banner(const benday::Frame& frame, const PartyRound& round,
                       const Standings& standings, const benday::View& view, int tick);

/// The round's sides, each once, in the order of their first seats.
std::vector<benday::SeatSet> sides_of(const PartyRound& round);

/// Where a seat's character was last drawn, a little over its head, in the canvas's units.
benday::vec2 point_over(const benday::Frame& frame, const benday::View& view, int seat);

} // namespace oddjobs
