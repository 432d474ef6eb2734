#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// How far from a skip's middle its two carriers stand, in metres.
constexpr float skip_handle = 1.6f;

/// The way that a skip's long side runs: along the street where it stood.
vec2 skip_axis(const Level& level, const Load& skip);

/// Puts the load in the worker's hands, and down whatever was there. A skip moves only once two
/// hold it, or one with a lifting belt.
void take_load(State& state, int seat, int index);

/// Gives the worker a full bucket: the one in hand, or one from the truck's rack. A hose pack is
/// filled too.
void take_water(State& state, int seat);

/// Does nothing with empty hands. A bin that is `fumbled` spills.
void put_down(State& state, int seat, bool fumbled = false);

void throw_load(State& state, int seat);

/// Sends a bin from where it lies into the hopper, by nobody's hand.
void swing_into_hopper(State& state, int index, int ticks);

/// Empties a bin or skip into the hopper, and pays for it.
void empty_into_hopper(State& state, int index, int seat);

/// Empties a bucket over a fire.
void pour_on_fire(State& state, int index, int fire, int seat);

/// Moves what is carried or in the air, and lands it.
void move_loads(State& state);

} // namespace oddjobs::bin_day
