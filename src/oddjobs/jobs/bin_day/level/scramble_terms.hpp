#pragma once

#include "benday/play/teams.hpp"

namespace oddjobs::bin_day {

/// The terms of a day on which the crew play against each other.
struct Scramble {
    enum class Kind {
        cash,       ///< Every bin pays.
        long_shots, ///< Only those that are thrown from afar.
        payday,     ///< There are no bins, and the smaller team starts with all the money.
    };

    /// Without the extra `rivals` it is each against all, or on payday the first seat against all.
    /// Throws `benday::Error`.
    static Scramble of(Kind kind, const benday::Options& options);

    Kind kind = Kind::cash;
    /// Each seat's place beside the truck, by lot, since some are nearer to the bins.
    std::array<int, benday::most_seats> places{0, 1, 2, 3};
    benday::Teams teams; ///< With no rivals, each seat is a side of its own.
};

} // namespace oddjobs::bin_day
