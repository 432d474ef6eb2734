#pragma once

#include "oddjobs/jobs/bin_day/bot/navigator.hpp"

namespace oddjobs::bin_day {

enum class ChoreKind {
    keep_up,
    bin,
    heavy,
    fire,
    pest,
    help_up,
    steer,
    halt,
    crush,
    catch_it,
    call,
    mug,
    flee
};

struct Chore {
    ChoreKind kind = ChoreKind::keep_up;
    int id = none; ///< Of the work, or the seat to help or to mug, or the call's `Task`.
    vec2 position{};
    float urgency = 0; ///< Metres of running that it is worth over an ordinary chore.
};

struct Sharing {
    int seat = 0;
    benday::SeatSet people;
    Chore current;
};

/// Shares out what there is to do, and returns one seat's part. Every bot works out the same
/// shares from the same sight, so they need no word between them. People are left the levers, the
/// chore nearest to each, and first go at a share of the rest.
Chore choose_chore(const Level& level, const Sight& sight, const Navigator& navigator,
                   const Sharing& sharing);

} // namespace oddjobs::bin_day
