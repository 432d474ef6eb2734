#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/event_log.hpp"
#include "oddjobs/jobs/bag_drop/board/piece.hpp"

namespace oddjobs::bag_drop {

enum class Happening {
    // On the belts
    fed,
    beamed_out,
    beamed_in,
    boarded,
    knocked,
    went_astray,
    missed_flight,
    tagged,
    scanned,
    plate_pressed,
    held,
    // In Rush
    scored,
    pushed,
    cracked,
    smashed,
    jammed,
    sparked,
    broke_down,
    hammered,
    mended,
    change_announced,
    gates_changed,
    combo_rose,
    trouble_sent,
    wave_began,
    seats_moved,
    // By the players
    pointed,
    gate_set,
    refused,
    hinted,
    undone,
    started,
    stopped,
    tool_used,
    laid,
    erased,
    zoomed_in,
    zoomed_out,
    zoom_cycled,
};

/// What the view and the sound are told.
struct Event {
    Happening what = Happening::fed;
    vec2 at{};
    Hue hue = Hue::red;
    int bag = 0;    ///< Its number, where a bag is concerned.
    int amount = 0; ///< Points, a multiplier or a wave's number.
    int seat = -1;  ///< Who has mended a snag.

    BENDAY_FIELDS(what, at, hue, bag, amount, seat);
};

using Events = benday::EventLog<Event>;

} // namespace oddjobs::bag_drop
