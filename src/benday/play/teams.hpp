#pragma once

#include "benday/play/extra.hpp"
#include "benday/play/input.hpp"

namespace benday {

/// The seats of a contest, in two teams. Team 0 is the first seat's.
struct Teams {
    int seats = 2;
    bool are_partners = false; ///< The first two seats share a team, if there are more than two.
    SeatSet rivals;            ///< If there are any, exactly these seats make up team 1.

    /// With the seats and the extra `rivals` of those options. Throws `Error`.
    static Teams of(const Options& options, bool are_partners = false);

    int team_of(int seat) const;
    SeatSet seats_of(int team) const;

    /// How many more seats the other team has than that seat's own. It may be negative.
    int odds_against(int seat) const;
};

/// The seats that play against the first, such as "2 4", for teams that are picked freely.
Extra<SeatSet> rivals_extra();

} // namespace benday
