#pragma once

#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// How one colour's flight stands, for its plane and its line on the departures board.
struct FlightStatus {
    Hue hue = Hue::red;
    int aboard = 0;
    int booked = 0; ///< In Rush, the bags that fill one plane. 0 if a tagger may change it.
    int planes_gone = 0;
    bool is_changing_gate = false;
};

/// One for each colour that a flight takes.
std::vector<FlightStatus> flights_in(const State& state);

} // namespace oddjobs::bag_drop
