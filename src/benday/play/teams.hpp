#pragma once

#include "benday/play/input.hpp"

namespace benday {

/// The seats of a contest, in two teams. Team 0 is the first seat's.
struct Teams {
    int seats = 2;
    bool are_partners = false; ///< The first two seats share a team, if there are more than two.

    int team_of(int seat) const {
        return are_partners && seats > 2 ? seat / 2 : seat % 2;
    }

    SeatSet seats_of(int team) const {
        SeatSet members;
        for (int seat = 0; seat < seats; ++seat) {
            members[seat] = team_of(seat) == team;
        }
        return members;
    }
};

} // namespace benday
