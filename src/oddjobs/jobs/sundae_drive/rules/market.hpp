#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// What a region pays today, in percent of the usual prices. A first day never starts in a poor
/// one.
int pay_percent(const State& state, RegionId region);

/// What a scoop fetches in a region just now, in percent of its usual price.
int price_percent(const State& state, const Region& region, int flavour);

/// The same for all that the crew owns, as customers there choose among it.
int going_rate(const State& state, const Region& region);

/// What a scoop fetches where the truck is, with any bonus for its stop, in dollars.
int price_now(const State& state, int flavour);
int price_of(const State& state, const Treat& treat);

/// How much of a flavour a region's people ask for. It is 0 for one that the crew does not own.
int liking_for(const State& state, const Region& region, int flavour);

/// Whether the truck stands in a depot's bay, where `use` restocks.
bool is_at_depot(const State& state);

/// What `use` would cost there. It is 0 if the freezer is full.
int restock_cost(const State& state);

/// How many scoops that would add. A crew that cannot pay is given a few.
int restock_scoops(const State& state);

/// Whether the freezer is down to its last quarter, or most tubs are empty.
bool is_stock_low(const State& state);

/// Fills the freezer as far as the money goes.
void restock(State& state, int seat);

/// Lowers a flavour's price in this region, after a sale.
void lower_price(State& state, int flavour);

/// Call it once a tick.
void let_prices_recover(State& state);

} // namespace oddjobs::sundae_drive
