#include "oddjobs/profile/seat_names.hpp"

#include "benday/core/text.hpp"

#include <utility>

namespace oddjobs {

std::string seat_name(const benday::Locale& locale, const benday::Audience& audience, int seat) {
    if (const std::string& name = audience.names.at(seat); !name.empty()) {
        return name;
    }
    return locale.text(audience.people[seat] ? "SEAT_PERSON" : "SEAT_BOT", {{"SEAT", seat + 1}});
}

std::string seat_name(const benday::Frame& frame, int seat) {
    return seat_name(frame.locale, audience_of(frame), seat);
}

std::string person_name(const benday::Locale& locale, const benday::SeatNames& names, int seat) {
    return seat_name(locale, {.people = benday::every_seat, .names = names}, seat);
}

/// Letters of the wide scripts take three bytes or more, and twice the room.
std::string seat_initials(const benday::Frame& frame, int seat) {
    constexpr std::size_t most_letters = 3;
    constexpr std::size_t most_bytes = 6;
    const auto starts_letter = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    };
    std::string name = seat_name(frame, seat);
    while (name.size() > most_bytes ||
           std::cmp_greater(std::ranges::count_if(name, starts_letter), most_letters)) {
        benday::pop_character(name);
    }
    return name;
}

std::string seat_names(const benday::Locale& locale, const benday::Audience& audience,
                       benday::SeatSet seats) {
    std::string names;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        if (seats[seat]) {
            names += (names.empty() ? "" : " + ") + seat_name(locale, audience, seat);
        }
    }
    return names;
}

std::string contest_title(const benday::Locale& locale, const benday::Audience& audience,
                          benday::SeatSet winners) {
    return locale.text(winners.none() ? "CONTEST_DRAW" : "CONTEST_WON",
                       {{"NAME", seat_names(locale, audience, winners)}});
}

benday::Audience audience_of(const benday::Frame& frame) {
    benday::Audience audience{.names = frame.names};
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        audience.people[seat] = frame.people.at(seat).has_value();
    }
    return audience;
}

} // namespace oddjobs
