#pragma once

#include "oddjobs/jobs/bin_day/level/level.hpp"

namespace oddjobs::bin_day {

// The tuning's numbers as the day's gear changes them. Lengths are metres.

bool is_fitted(const Level& level, PowerUp power_up);
bool wears(const Level& level, int seat, PowerUp power_up);

/// How much further from the hopper a load may be tipped in.
float extra_hopper_reach(const Level& level);

/// How much further a swing hits.
float extra_whack_reach(const Level& level, int seat);

float throw_range(const Level& level, int seat);
float hopper_throw_range(const Level& level, int seat);

/// In metres a second.
float running_speed(const Level& level, int seat, bool has_bin);

int halt_ticks(const Level& level);
int brake_rest_ticks(const Level& level);

/// What the piggy banks save on top of some pay.
int interest_on(const Level& level, int pay);

} // namespace oddjobs::bin_day
