#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/career/party_night.hpp"

namespace oddjobs {

/// The name of the round's subject: its job, or its sport.
std::string title_of(const benday::Locale& locale, const PartyRound& round);

std::string icon_of(const PartyRound& round);

/// Teaches the round in three lines.
benday::Notice card_for(const benday::Locale& locale, const PartyRound& round);

/// Such as "Round 2 of 5". `index` counts from 0.
std::string round_name(const benday::Locale& locale, const PartyNight& night, std::size_t index);

/// Such as "P1" or "BOT 3". Bots have numbers here, since they are rivals too.
std::string guest_name(const benday::Locale& locale, int seat, benday::SeatSet people);
std::string guest_names(const benday::Locale& locale, benday::SeatSet seats,
                        benday::SeatSet people);

/// Such as "3 goals".
std::string credit_text(const benday::Locale& locale, const PartyRound& round, int count);

} // namespace oddjobs
