#pragma once

#include "benday/play/job.hpp"

#include <functional>

namespace benday {

/// Makes the seed's level for an attempt, or null if that attempt gives none. Later attempts should
/// be easier, so that the search ends well.
using MakeAttempt = std::function<std::unique_ptr<Game>(int attempt)>;

struct ProofLimits {
    int attempts = 16;
    int ticks = endless_ticks; ///< A game that is not won by then does not count.
    SeatSet idle;              ///< Seats that press nothing: in a contest, the first seat's rivals.
};

/// The first attempt, counted from 0, that fair bots win. Throws `Error` if they win
/// none, so no unproven level is ever offered.
int first_proven_attempt(const MakeAttempt& make, const ProofLimits& limits = {});

/// The attempt that the options name, or else the first that is proven. Throws `Error` if they name
/// one that is unproven, and fair bots do not win it.
int attempt_to_play(const Options& options, const MakeAttempt& make,
                    const ProofLimits& limits = {});

} // namespace benday
