#include "oddjobs/book/party/party_wording.hpp"

#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::key_for;
using benday::Locale;

} // namespace

std::string title_of(const Locale& locale, const PartyRound& round) {
    return locale.text(key_for("PARTY_", round.subject));
}

std::string icon_of(const PartyRound& round) {
    return std::string(round.icons.front());
}

benday::Notice card_for(const Locale& locale, const PartyRound& round) {
    benday::Notice card{.title = title_of(locale, round)};
    const std::string key = key_for("PARTY_", round.subject) + "_";
    for (const std::string_view icon : round.icons) {
        const std::string line = std::to_string(card.rows.size() + 1);
        card.rows.push_back({std::string(icon), locale.text(key + line)});
    }
    return card;
}

std::string round_name(const Locale& locale, const PartyNight& night, std::size_t index) {
    return locale.text("DUST_ROUND", {{"ROUND", static_cast<int>(index) + 1},
                                      {"ROUNDS", static_cast<int>(night.playlist.size())}});
}

std::string guest_name(const Locale& locale, int seat, benday::SeatSet people) {
    return people[seat] ? seat_name(locale, seat) : locale.text("PARTY_BOT", {{"SEAT", seat + 1}});
}

std::string guest_names(const Locale& locale, benday::SeatSet seats, benday::SeatSet people) {
    std::string names;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        if (seats[seat]) {
            names += (names.empty() ? "" : " + ") + guest_name(locale, seat, people);
        }
    }
    return names;
}

std::string credit_text(const Locale& locale, const PartyRound& round, int count) {
    return locale.text(key_for("PARTY_", round.subject) + "_DONE", {{"COUNT", count}});
}

} // namespace oddjobs
