#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

const Weapon& weapon_of(const State& state, const Alien& alien);

/// Whether a strike that was made just now would touch the target. `slack` adds to its reach.
/// A broom passes under a jump, and a mallet does not.
bool is_in_the_way(const State& state, const Alien& striker, const Alien& target, int slack = 0);

/// Whether a press would start a strike at a rival, although there may be work in reach.
bool has_rival_in_reach(const State& state, const Alien& alien);

/// Whether a press with no work in reach would start one: a rival ahead could walk into it.
bool has_rival_coming(const State& state, const Alien& alien);

/// Raises the mallet or the broom.
void wind_up(State& state, int seat);

/// Ends a wind-up with its blow.
void strike(State& state, int seat);

/// A roll cuts short any work, and a wind-up too.
bool can_roll(const Alien& alien);

/// It goes the way of the stick, or else forward.
void roll(State& state, int seat, int push);

} // namespace oddjobs::dust_up
