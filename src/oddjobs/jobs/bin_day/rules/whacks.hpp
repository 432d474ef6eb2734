#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

enum class Victim {
    nothing,
    pest,
    bin,     ///< To send it flying or sliding.
    arm_bin, ///< To send a grabber arm for it.
    tap,     ///< To aim the water cannon at a fire.
};

struct Whack {
    Victim victim = Victim::nothing;
    int index = none; ///< The raccoon, load or fire.
};

/// What a worker's swing would hit just now. Rules act on it, and the view prompts with it.
Whack whack_for(const State& state, int seat);

/// It also bowls over any mate who is in the way.
void swing(State& state, int seat);

} // namespace oddjobs::bin_day
