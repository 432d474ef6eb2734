#pragma once

#include "benday/play/teams.hpp"

namespace benday {

// A game with no `Teams::rivals` may be each against all. A side is then one seat, and else a team.

/// A number for each seat.
using BySeat = std::array<int, most_seats>;

SeatSet side_of(const Teams& teams, int seat);

/// The sum of those seats' numbers.
int sum_over(SeatSet seats, const BySeat& numbers);

/// The side whose sum is above 0 and above every other's. It is empty in a draw.
SeatSet leading_side(const Teams& teams, const BySeat& numbers);

} // namespace benday
