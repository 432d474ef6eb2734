#pragma once

#include "oddjobs/career/party/night.hpp"

namespace oddjobs {

/// What last place may choose between: two rounds, and a card that leaves the round to chance.
struct Choices {
    int chooser = 0;
    std::array<Booking, 3> bookings; ///< The last has the card.
};

/// The night must not be over. No job comes again until every other has had its turn, and no round
/// while its job has a fresh one. The first round, the finale and play-offs are each against all.
Choices choices_for(const PartyNight& night);

/// Books the first round and play-offs, which nobody chooses. It does nothing before any other.
void book_unchosen_round(PartyNight& night);

/// The index of the booking that a bot in last place takes, as its temper inclines it.
int bots_choice(const PartyNight& night, const Choices& choices);

/// The seats from first to last. The seed settles ties, afresh for each round.
std::array<int, benday::most_seats> ranking_of(const PartyNight& night);

} // namespace oddjobs
