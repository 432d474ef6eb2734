#include "oddjobs/shell/book/party_wording.hpp"

#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::key_for;
using benday::Locale;

/// The icons of a card's lines. The first stands for the round itself.
struct RoundLesson {
    std::string_view subject;
    std::array<std::string_view, 3> icons;
};

constexpr std::array lessons{RoundLesson{"bin-day", {"bins", "long_throws", "coin"}},
                             RoundLesson{"sundae-drive", {"sundae", "wheel", "thrown_cone"}},
                             RoundLesson{"bag-drop", {"bag_drop", "switch", "star_won"}},
                             RoundLesson{"dust-up", {"broom", "mallet", "trophy"}},
                             RoundLesson{"paint-ball", {"paint_splat", "long_neck", "trophy"}},
                             RoundLesson{"soccer", {"football", "long_neck", "trophy"}},
                             RoundLesson{"sumo", {"sumo_ring", "long_neck", "trophy"}}};

const RoundLesson& lesson_for(const PartyRound& round) {
    return lessons.at(std::ranges::find(lessons, round.subject(), &RoundLesson::subject) -
                      lessons.begin());
}

} // namespace

std::string title_of(const Locale& locale, const PartyRound& round) {
    return locale.text(key_for("PARTY_", round.subject()));
}

std::string icon_of(const PartyRound& round) {
    return std::string(lesson_for(round).icons.front());
}

benday::Notice card_for(const Locale& locale, const PartyRound& round) {
    benday::Notice card{.title = title_of(locale, round)};
    const std::string key = key_for("PARTY_", round.subject()) + "_";
    for (const std::string_view icon : lesson_for(round).icons) {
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
    return locale.text(key_for("PARTY_", round.subject()) + "_DONE", {{"COUNT", count}});
}

} // namespace oddjobs
