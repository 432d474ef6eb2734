#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Takes a ball off the pitch for so many ticks or, with 0, until its sport brings it back.
void send_away(State& state, Ball& ball, int ticks);

/// Takes away what has fallen, drops it in again when its time is up, and frees a ball that is
/// stuck.
void keep_in_bounds(State& state);

} // namespace oddjobs::wobble_league
