#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// In the storm each use blows one off, and without the last it runs away.
constexpr int time_machine_pieces = 3;

bool is_storm(const State& state);

/// 0 without a time machine.
int rewinds_left(const State& state);

/// Until it has charged, at the start of the day and after each use.
int recharge_ticks_left(const State& state);

bool can_rewind(const State& state);

int pieces_blown_off(const State& state);

/// Does nothing unless `can_rewind`.
void rewind_time(State& state, int seat);

/// Keeps the world for the time machine to come back to.
void remember_world(State& state);

/// One tick of a rewind. The inputs do nothing, but a button held through it is no new press.
void run_backward(State& state, std::span<const benday::Input> inputs);

/// In the storm, sets the machine off if the crew leave it too long, or if the day would end.
void let_storm_strike(State& state);

} // namespace oddjobs::bin_day
