#pragma once

#include "benday/core/entry.hpp"
#include "benday/play/job.hpp"

namespace oddjobs {

constexpr int most_party_laps = 3;

constexpr int most_party_points = 3; ///< For each half of a round's score.

/// What the lobby sets for a party night.
struct PartyPlan {
    std::string seed;
    int laps = 1; ///< Each has one round of every job.
    int difficulty = 1;
    benday::Skill skill = benday::Skill::fair;
    std::string season = "summer";
};

using BySeat = std::array<int, benday::most_seats>;

/// A seat scores up to three points for how its crew or team did, and as many for its own part.
struct RoundScore {
    BySeat totals() const;

    /// From 0. Seats with equal totals share the better place.
    BySeat places() const;

    /// The seats that scored most.
    benday::SeatSet best() const;

    BySeat credits{}; ///< In the job's own measure.
    BySeat together{};
    BySeat alone{};
};

/// How far a party night has come. Its playlist follows from its plan.
struct PartyProgress {
    PartyPlan plan;
    std::vector<RoundScore> scores;
    benday::SeatSet players; ///< The seats that people have played, in any round.
    int pay = 0;
};

/// Empty if the entry is not there. Throws a `benday::Error` that names the key.
std::optional<PartyProgress> read_party_progress(const benday::Entry& entry);
benday::Report report_of(const PartyProgress& progress);

} // namespace oddjobs
