#pragma once

#include "benday/core/fields.hpp"

#include <array>
#include <string_view>

namespace oddjobs::wobble_league {

/// How a bot likes to play. Each number is a percentage of its chances to do that.
struct Style {
    int fights = 60;  ///< Goes for a rival when the sport does not call for it.
    int barges = 55;  ///< Dashes at a rival, and does not wait to swing.
    int bites = 30;   ///< Holds on at the end of a dash.
    int charges = 25; ///< Winds up a swing on its way in.
    int ducks = 50;   ///< Answers a swing by ducking, and not by getting in first.
    int hops = 0;     ///< Jumps for no reason.

    BENDAY_FIELDS(fights, barges, bites, charges, ducks, hops);
};

/// One of the league's other teams.
struct Rival {
    std::string_view name;
    Style style;
    std::string_view home; ///< An arena.
    std::string_view hat;
    std::array<std::string_view, 2> animals;
    int form = 50; ///< How well it does against the other rivals, from 0 to 100.
};

// Saves and recordings hold these names.
constexpr std::array<std::string_view, 6> rival_names{"bargers",    "windmills",   "snappers",
                                                      "limbo-club", "pogo-sticks", "sticklers"};

const Rival& rival_at(int index);

} // namespace oddjobs::wobble_league
