#pragma once

#include "oddjobs/career/save.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace oddjobs {

/// A short game for all four seats.
struct PartyRound {
    std::string job;
    benday::Options options;
    std::optional<int> whistle_ticks; ///< After so many a job with no end is stopped.

    /// What its card teaches, which makes the card's keys in the locale. It starts as the job's
    /// name.
    std::string subject;

    /// The icons of the card's three lines. The first also stands for the round.
    std::array<std::string_view, 3> icons;
};

/// One lap of a party night, for which each job plans a round.
struct PartyLap {
    static constexpr int round_seconds = 60;

    /// The night's seed picks the name for the first lap, and each later lap takes the next.
    std::string in_turn(std::span<const std::string_view> names) const;

    const PartyPlan& plan;
    const Save& save;
    int number = 0; ///< From 0.
};

/// Each lap has one round of every job, and no job comes twice in a row.
std::vector<PartyRound> make_playlist(const PartyPlan& plan, const Save& save);

} // namespace oddjobs
