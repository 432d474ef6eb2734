#pragma once

#include "benday/play/match.hpp"

namespace oddjobs {

/// What last place may play in place of picking a round. All but the windfall hinder the leader.
enum class Handicap { nap, treacle, late, hiccups, windfall };
constexpr std::array<std::string_view, 5> handicap_names{"nap", "treacle", "late", "hiccups",
                                                         "windfall"};

/// A handicap card that has been played on a seat.
struct Card {
    Handicap handicap = Handicap::nap;
    int seat = 0;

    bool operator==(const Card&) const = default;
};

/// Whether the handicap is at work in that tick.
bool is_biting(Handicap handicap, int tick);

/// Changes that seat's inputs, whether a person or a bot gives them.
benday::Match::Filter filter_for(Card card);

} // namespace oddjobs
