#pragma once

#include "benday/core/entry.hpp"
#include "oddjobs/career/party/handicaps.hpp"
#include "oddjobs/career/party/round_kind.hpp"

#include <set>

namespace oddjobs {

constexpr std::string_view party_name = "party-night";
constexpr int most_party_rounds = 30;
constexpr int most_play_offs = 3;
constexpr int award_points = 2;

/// What the lobby sets for a party night.
struct PartyPlan {
    std::string seed;
    int rounds = 5;
    int difficulty = 2;
    benday::Skill skill = benday::Skill::fair;
    std::string season = "summer";
    std::set<std::string> jobs_off; ///< Never all of them.
};

/// A round that has been settled on.
struct Booking {
    int kind = 0; ///< Among `all_round_kinds`.
    std::optional<Card> card;

    const RoundKind& round_kind() const;
    bool operator==(const Booking&) const = default;
};

/// A round that has been played.
struct RoundScore {
    Booking booking;
    BySeat counts{}; ///< In the round's own measure.
    BySeat points{};
    benday::SeatSet winners; ///< Where there were teams. It is empty after a draw.
};

/// A surprise at the end of the night, for whoever had a highlight most often.
struct Award {
    std::string feat;
    int seat = 0;
    int count = 0;
};

/// The night's best incident, and the kept game that holds it.
struct Scoop {
    Incident incident;
    std::string file; ///< Its name among the replays.
};

/// A party night as far as it has come. All that is still to come follows from this.
struct PartyNight {
    /// Whether the finale has been played. The awards then count.
    bool has_awards() const;
    bool is_over() const;

    /// Whether the round of that index counts double, or breaks a tie.
    bool is_finale(std::size_t round) const;
    bool is_play_off(std::size_t round) const;

    /// At most three. They are known only once the finale has been played.
    std::vector<Award> awards() const;

    /// The points of the first so many rounds alone.
    BySeat points_after(std::size_t rounds) const;

    /// With the awards, from the finale on.
    BySeat totals_after(std::size_t rounds) const;
    BySeat totals() const;
    benday::SeatSet leaders() const;

    /// The night must be over.
    int winner() const;

    /// Empty if the entry is not there. Throws a `benday::Error` that names the key.
    static std::optional<PartyNight> read(const benday::Entry& entry);
    benday::Report report() const;

    PartyPlan plan;
    std::vector<RoundScore> scores;
    std::optional<Booking> next; ///< Empty while last place has still to choose.
    Feats feats;                 ///< Up to the finale.
    std::optional<Scoop> scoop;
    benday::SeatSet players; ///< The seats that people have played, in any round.
    int pay = 0;
};

/// From 0. Equal numbers share the better place.
BySeat places_by(const BySeat& numbers);

/// The highest of those seats' numbers, or 0.
int best_among(const BySeat& numbers, benday::SeatSet seats);

/// Those of the seats that have the highest number among them.
benday::SeatSet seats_with_most(const BySeat& numbers, benday::SeatSet among = benday::every_seat);

} // namespace oddjobs
