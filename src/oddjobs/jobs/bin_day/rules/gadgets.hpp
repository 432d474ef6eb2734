#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// Gear. None of it works until someone asks.

/// Whacks every pest near the truck once, if it has a klaxon.
void sound_klaxon(State& state, int seat);

/// The bin that a worker's whack would send a grabber arm for, or `none`.
int bin_to_tag(const State& state, int seat);
void send_arm(State& state, int seat, int bin);

/// The fire at which a worker's `attack` would aim the water cannon, or `none`. The worker must
/// stand at the truck's tap.
int fire_for_cannon(const State& state, int seat);
void fire_cannon(State& state, int seat, int fire);

/// Moves on the arms and the cannon that are at work, refills buckets from hose packs, and sends
/// off the pests that a helmet dashes into.
void work_gadgets(State& state);

} // namespace oddjobs::bin_day
