#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Gives someone an order, by the region and the site where they stand and by the occasion.
void draw_order(State& state, Customer& customer);

/// Gives a passer-by an order, and decides whether they want it.
void draw_appetite(State& state, Customer& customer);

/// Changes an order to what is in stock or on the crew's cones. Returns false if nothing is.
bool make_do(const State& state, Treat& order);

/// The mean number of scoops that a site's crowd orders, in tenths.
int usual_scoops(const State& state, Site site);

} // namespace oddjobs::sundae_drive
