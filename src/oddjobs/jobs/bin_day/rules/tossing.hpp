#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

// Workers who leave the ground: carried, thrown, swallowed, or over a hedge.

void lift_mate(State& state, int seat, int mate);

/// Does nothing unless the worker carries a mate.
void drop_mate(State& state, int seat);

void toss_mate(State& state, int seat);

/// Any press frees a worker who has been carried for a moment.
void wriggle(State& state, int seat);

/// Sends a worker through the air, over whatever lies between, with whatever it holds.
void leap(State& state, int seat, const Target& landing);

/// A hole takes a worker, and a moment later spits it from `exit` to `landing`. Does nothing to a
/// worker who is off its feet.
void swallow(State& state, int seat, vec2 exit, vec2 landing);

/// Whether a dash takes a worker in over a hedge, as it does where no mate could throw it.
bool may_vault_in(const Level& level);

/// Takes a worker who is on its feet into or out of a yard with no gate, when that is due.
void vault_hedges(State& state, int seat);

/// Moves a worker who is carried, flying or swallowed.
void move_aloft(State& state, int seat);

} // namespace oddjobs::bin_day
