#pragma once

#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// How one colour's flight stands, for its plane and its line on the departures board.
struct FlightStatus {
    Hue hue = Hue::red;
    int aboard = 0;
    int booked = 0; ///< In Rush, the bags that fill one plane.
    int planes_gone = 0;
    bool is_changing_gate = false;
};

/// A puzzle lists the colours that its bags have now, so the counts always add up to all the bags.
std::vector<FlightStatus> flights_in(const State& state);

} // namespace oddjobs::bag_drop
