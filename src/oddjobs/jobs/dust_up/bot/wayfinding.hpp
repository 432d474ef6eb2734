#pragma once

#include "oddjobs/jobs/dust_up/bot/routes.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// About how long the alien needs to get to a point, by the quickest way.
int ticks_to(const State& state, const Routes& routes, const Alien& alien, ivec2 goal);

struct Stride {
    int x = 0; ///< The stick.
    int y = 0;
    bool jumps = false;
};

/// What to do in this tick, to end up standing within `near` of a point: run, leap hatches, climb,
/// drop, swim, or take the lift or a tube.
Stride stride_toward(const State& state, const Routes& routes, const Alien& alien, ivec2 goal,
                     int near);

} // namespace oddjobs::dust_up
