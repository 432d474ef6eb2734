#pragma once

#include "benday/play/options.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

// In a scoop-off the truck drives itself, and the whole crew stand on its roof and sell against
// each other. But for `parade_start`, these need a state that has a `Parade`.

State parade_start(const Tuning& tuning, const benday::Options& options);

/// Moves the truck on along its lane.
void cruise(State& state);

/// Keeps the tubs full and the passers-by hungry, lands the flicks, and watches the clock.
void run_parade(State& state);

/// Plays a seat's controls for one tick.
void work_perch(State& state, int seat, const benday::Input& input);

/// A seat's cone has reached a customer.
void offer_from_perch(State& state, Customer& customer, int seat, int flavour);

/// Whether a seat's cones suit every customer, as those of one against three do.
bool has_every_flavour(const State& state, int seat);

/// Whom a seat's flick would go to: its richest rival, or `nobody`.
int richest_rival(const State& state, int seat);

/// The seat that is about to flick a scoop at this one, or `nobody`.
int flicker_at(const State& state, int seat);

/// What a seat and its team-mates have taken.
int side_takings(const State& state, int seat);

/// The seats whose side has taken more than any other. None in a draw.
benday::SeatSet parade_leaders(const State& state);

} // namespace oddjobs::sundae_drive
