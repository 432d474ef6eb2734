#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// The tube in whose mouth the alien stands, or `nothing`.
int tube_at(const State& state, const Alien& alien);

/// A stick pushed up enters a tube. It must be let go before the next ride.
void use_tube(State& state, int seat, const benday::Controls& controls);

/// Carries an alien who is in a tube toward the other one, for a tick.
void ride_tube(State& state, int seat);

constexpr int tube_ticks = 48;

} // namespace oddjobs::dust_up
