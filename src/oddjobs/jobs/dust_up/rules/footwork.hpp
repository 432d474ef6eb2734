#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// A stick pushed this far runs at full speed, so that holding two keys slows nobody.
constexpr int running_push = 70;

/// A stick pushed this far up or down works the lift, or drops off furniture.
constexpr int firm_push = 60;

/// Whether some of it is level with the upper floor's boards.
bool is_in_hatch(const Alien& alien);

/// The most by which the alien can change its speed in a tick.
int grip_of(const State& state, const Alien& alien);

/// Eases apart any two who stand in one place, so that both can be seen. Runners pass each other.
void jostle(State& state);

/// Runs, jumps, swims, falls and lands, for one tick. The alien is not in a lift or a tube.
void move_on_foot(State& state, int seat, const benday::Controls& controls);

} // namespace oddjobs::dust_up
