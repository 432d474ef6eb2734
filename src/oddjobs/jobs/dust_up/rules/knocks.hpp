#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// What puts an alien down.
struct Knock {
    Happening what = Happening::bonked;
    int by = nothing; ///< A seat.
    Act act = Act::stunned;
    int ticks = 0;
    int push = 0; ///< The speed along the ring that it leaves the alien with.
};

/// The alien drops its toy, and cannot be knocked again until some time after it is up.
void knock_down(State& state, int seat, const Knock& knock);

/// Holds an alien in a snapper or the airlock, if it is open or has just been knocked there.
void swallow(State& state, int seat, ivec2 mouth, Happening what);

/// The blows, throws and traps that have landed on a rival.
int count_clashes(const State& state);

} // namespace oddjobs::dust_up
