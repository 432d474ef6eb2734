#pragma once

#include "oddjobs/jobs/bin_day/bot/moves.hpp"

namespace oddjobs::bin_day {

/// The next move with laden hands, which have been so for `ticks_held`.
Move deliver(const Moment& moment, int ticks_held);

} // namespace oddjobs::bin_day
