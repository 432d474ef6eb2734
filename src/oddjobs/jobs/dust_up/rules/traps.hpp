#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// How near to a trap a rival's feet must come.
constexpr int trap_radius = 550;

/// It must stand on a floor, and have rested since its last.
bool can_lay_trap(const State& state, const Alien& alien);

/// Puts the seat's trap under its feet, in place of any earlier one.
void lay_trap(State& state, int seat);

/// Slime holds a cleaner, and a wet floor sends a wrecker sliding. Each trap works once.
void spring_traps(State& state);

} // namespace oddjobs::dust_up
