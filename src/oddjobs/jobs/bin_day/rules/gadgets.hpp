#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Whacks every pest near the truck once, if it has a klaxon.
void sound_klaxon(State& state, int seat);

/// Runs the gear that works by itself: grabber arms, the water cannon and hose packs.
void work_gadgets(State& state);

} // namespace oddjobs::bin_day
