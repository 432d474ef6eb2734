#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/career/party/round.hpp"

namespace oddjobs {

/// `ending` is that of its key, such as "_GOAL". With none it gives the round's title.
std::string text_of(const benday::Locale& locale, const RoundKind& kind,
                    std::string_view ending = "");

/// Such as "3 goals".
std::string count_text(const benday::Locale& locale, const RoundKind& kind, int count);

/// Such as "Two against two".
std::string line_up_text(const benday::Locale& locale, LineUp line_up);

/// Such as "Round 2 of 5", "Finale" or "Play-off". `number` counts from 1.
std::string round_name(const benday::Locale& locale, int number, int rounds);

/// A card's title or, with "_NOTE", what it does to its seat.
std::string text_of(const benday::Frame& frame, Card card, std::string_view ending = "");
std::string_view icon_of(Handicap handicap);

} // namespace oddjobs
