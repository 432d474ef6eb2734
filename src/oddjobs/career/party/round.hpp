#pragma once

#include "benday/play/session.hpp"
#include "oddjobs/career/party/night.hpp"

namespace oddjobs {

/// How a round stands, for each seat.
struct Standings {
    BySeat own{};
    BySeat side{};
};

/// A round of a party night, ready to be played.
struct PartyRound {
    const RoundKind& kind() const;

    /// The seat and its team-mates.
    benday::SeatSet side_of(int seat) const;

    Standings standings(const benday::Game& game, const Chronicle& chronicle) const;

    /// With the handicap's filter, if a card has been played.
    benday::Session::Settings session_settings(std::vector<benday::Skill> skills) const;

    /// Call it before each tick. It blows the whistle when that is due.
    void referee(benday::Session& session) const;
    /// Referees a session of bots to its end, and gives what has happened in it.
    Chronicle play_out(benday::Session& session) const;

    Booking booking;
    benday::Options options;
    int whistle_ticks = 0; ///< After so many it is stopped, if it has not ended by itself.
    int number = 1;        ///< From 1.
    int rounds = 1;        ///< In the night, without play-offs.
    benday::SeatSet contenders = benday::every_seat; ///< In a play-off, the seats that are level.

    bool is_finale() const;
    bool is_play_off() const;
};

/// The round that is booked, of which there must be one. In pairs the first and the last play
/// together, and one against three is the leader against the rest.
PartyRound next_round(const PartyNight& night, const Save& save);

/// Scores that round once it has ended, and books the next if nobody is to choose it. A seat that
/// is `idle`, whose person has pressed nothing, scores nothing.
void finish_round(PartyNight& night, const PartyRound& round, const benday::Game& game,
                  const Chronicle& chronicle, benday::SeatSet idle);

/// The points for a round, before any doubling. `winners` count only where there are teams.
BySeat points_for(const PartyRound& round, const Standings& standings, benday::SeatSet winners);

} // namespace oddjobs
