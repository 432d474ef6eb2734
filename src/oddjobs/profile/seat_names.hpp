#pragma once

#include "benday/play/input.hpp"
#include "benday/ui/locale.hpp"

namespace oddjobs {

/// Such as "P2" or "BOT".
inline std::string seat_name(const benday::Locale& locale, int seat, bool is_person = true) {
    return locale.text(is_person ? "SEAT_PERSON" : "SEAT_BOT", {{"SEAT", seat + 1}});
}

/// Such as "P1 + BOT".
inline std::string seat_names(const benday::Locale& locale, benday::SeatSet seats,
                              benday::SeatSet people) {
    std::string names;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        if (seats[seat]) {
            names += (names.empty() ? "" : " + ") + seat_name(locale, seat, people[seat]);
        }
    }
    return names;
}

/// What the save calls them.
constexpr std::array<std::string_view, benday::most_seats> seat_keys{"p1", "p2", "p3", "p4"};

} // namespace oddjobs
