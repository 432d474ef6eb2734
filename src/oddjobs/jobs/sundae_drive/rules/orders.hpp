#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Draws three orders that the seats present can do.
void draw_orders(State& state);

/// Swaps orders that are done, or that this crew cannot do here, for others, and makes up any that
/// are missing. A party with no site on the map moves to one.
void mend_orders(State& state);

/// Swaps an order for one of another kind.
void replace_order(State& state, Order& order);

/// The order of that kind, or null.
const Order* open_order(const State& state, OrderKind kind);
Order* open_order(State& state, OrderKind kind);

/// Counts one toward it. Once it is done it pays, and is replaced.
void advance_order(State& state, OrderKind kind);

/// Takes back what has been counted toward it.
void restart_order(State& state, OrderKind kind);

/// Counts a sale toward the flavour's spread, if it is the first in this region.
void spread_flavour(State& state, int flavour);

/// A site for a party or a tower, a short drive away and out of sight. Empty if there is none.
std::optional<Chunk> draw_venue(State& state);

/// One of those that the crew owns.
int draw_flavour(State& state);

} // namespace oddjobs::sundae_drive
