#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Adds to the till, to one of the day's three sums, and to all that the drive has earned.
void earn(State& state, int Ledger::* sum, int dollars);

/// Takes a fine or the cost of stock from the till, which must hold so much.
void spend(State& state, int dollars);

/// The ticks of attention within which an order counts as quick.
int quick_ticks(const State& state, const Treat& order);

/// What the next quick order would tip, in percent of its price.
int tip_percent(const State& state);

/// Whether a regular has said only "the usual", and has not yet spelt it out.
bool is_order_unspoken(const State& state, const Customer& customer);

/// Sells a customer their whole order, from the hatch.
void sell_order(State& state, Customer& customer, int seat);

/// Sells them one scoop, thrown or handed over on foot. It has already left the freezer.
void sell_scoop(State& state, Customer& customer, int seat, int flavour);

/// They will not take what they are offered, and are the crosser for it.
void refuse(State& state, Customer& customer, int seat, int flavour);

void end_streak(State& state);

/// They walk off with an ice cream, from either van.
void feed(State& state, Customer& customer, int flavour);

} // namespace oddjobs::sundae_drive
