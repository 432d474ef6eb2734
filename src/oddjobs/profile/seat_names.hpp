#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs {

/// The seat's own name or, if it has none, such as "P2" or "BOT".
std::string seat_name(const benday::Locale& locale, const benday::Audience& audience, int seat);
std::string seat_name(const benday::Frame& frame, int seat);

/// The same for a seat that is taken for a person's.
std::string person_name(const benday::Locale& locale, const benday::SeatNames& names, int seat);
/// The same in at most three letters, for small tags.
std::string seat_initials(const benday::Frame& frame, int seat);

/// Such as "Sam + Rusty".
std::string seat_names(const benday::Locale& locale, const benday::Audience& audience,
                       benday::SeatSet seats);

/// Says who has won, or that nobody has.
std::string contest_title(const benday::Locale& locale, const benday::Audience& audience,
                          benday::SeatSet winners);

/// Who a frame shows in the seats.
benday::Audience audience_of(const benday::Frame& frame);

/// What the save calls them.
constexpr std::array<std::string_view, benday::most_seats> seat_keys{"p1", "p2", "p3", "p4"};

} // namespace oddjobs
