#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// An accident costs about a second and whatever is held, but no health.

/// Whether a worker is up, and not immune from its last accident.
bool can_be_knocked_over(const State& state, int seat);

/// Sends a worker sprawling along `way`, if it can be knocked over. Returns whether it was.
bool knock_over(State& state, int seat, vec2 way, Happening how);

/// Knocks over everyone within a radius, away from its centre.
void knock_over_all_near(State& state, vec2 centre, float radius, Happening how);

/// The same for one worker, but only while the crew's own accidents are switched on.
void bowl_over(State& state, int seat, vec2 way);

/// Bowls over the mates who stand in the way of a worker's swing.
void swing_at_mates(State& state, int seat);

/// Does nothing while the crew's own accidents are switched off.
void leave_puddle(State& state, vec2 position, bool is_slops = false);

/// Slips, dashes into mates, and the truck's nose.
void have_accidents(State& state);

} // namespace oddjobs::bin_day
