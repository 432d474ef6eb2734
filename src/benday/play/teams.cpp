#include "benday/play/teams.hpp"

#include "benday/core/error.hpp"

#include <fmt/format.h>

namespace benday {
namespace {

SeatSet parse_rivals(std::string_view text) {
    SeatSet seats;
    for (const std::string_view word : split(text, " \t,;")) {
        seats.set(require_int("each of rivals", word, 2, most_seats) - 1);
    }
    return seats;
}

std::string format_rivals(SeatSet seats) {
    std::string text;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (seats[seat]) {
            text += fmt::format("{}{}", text.empty() ? "" : " ", seat + 1);
        }
    }
    return text;
}

} // namespace

Teams Teams::of(const Options& options, bool are_partners) {
    const SeatSet rivals = rivals_extra().in(options).value_or(SeatSet{});
    if ((rivals >> options.seats).any()) {
        throw Error(fmt::format("rivals names a seat beyond the game's {}", options.seats));
    }
    return {options.seats, are_partners, rivals};
}

int Teams::team_of(int seat) const {
    if (rivals.any()) {
        return (rivals & only_seat(seat)).any() ? 1 : 0;
    }
    return are_partners && seats > 2 ? seat / 2 : seat % 2;
}

SeatSet Teams::seats_of(int team) const {
    SeatSet members;
    for (int seat = 0; seat < seats; ++seat) {
        members[seat] = team_of(seat) == team;
    }
    return members;
}

int Teams::odds_against(int seat) const {
    const int team = team_of(seat);
    return static_cast<int>(seats_of(1 - team).count()) - static_cast<int>(seats_of(team).count());
}

Extra<SeatSet> rivals_extra() {
    return {"rivals", parse_rivals, format_rivals};
}

} // namespace benday
