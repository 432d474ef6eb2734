#pragma once

#include "oddjobs/career/playlist.hpp"

namespace oddjobs {

constexpr std::string_view party_name = "party-night";

RoundScore score_round(const PartyRound& round, const benday::Result& played);

/// A playlist, and the scores of as much as has been played.
struct PartyNight {
    bool is_over() const;

    /// There must be one.
    const PartyRound& next_round() const;

    BySeat totals() const;

    /// From 0. Seats with equal totals share the better place.
    BySeat places() const;

    benday::SeatSet leaders() const;

    PartyPlan plan;
    std::vector<PartyRound> playlist;
    std::vector<RoundScore> scores;
    benday::SeatSet players; ///< The seats that people have played, in any round.
    int pay = 0;
};

/// The save holds the latest night, from its first round until its last.
void keep_night(Save& save, const PartyNight& night);
std::optional<PartyNight> unfinished_night_in(const Save& save);

/// Notes a night that is over. Only what people do counts.
void finish_night(Save& save, const PartyNight& night);

/// The highest of those seats' numbers, or 0.
int best_among(const BySeat& numbers, benday::SeatSet seats);

} // namespace oddjobs
