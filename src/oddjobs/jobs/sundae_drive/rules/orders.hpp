#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Draws three orders that the seats present can do.
void draw_orders(State& state);

/// Swaps saved orders that this crew cannot do for others, and makes up any that are missing.
void mend_orders(State& state);

/// Today's order of that kind. Null if there is none, or it is done.
const Order* open_order(const State& state, OrderKind kind);

/// Counts one toward it, and pays when it is done.
void advance_order(State& state, OrderKind kind);

/// Counts a sale toward the flavour's spread, if it is the first in this region.
void spread_flavour(State& state, int flavour);

/// Whether a chunk is near enough to find a way to.
bool is_across_town(Chunk from, Chunk to);

/// One of those that the crew owns.
int draw_flavour(State& state);

} // namespace oddjobs::sundae_drive
