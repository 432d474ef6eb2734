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
    // By the players
    pointed,
    gate_set,
    refused,
    hinted,
    undone,
    started,
    stopped,
    tool_used,
};

/// What the view and the sound are told.
struct Event {
    Happening what = Happening::fed;
    vec2 at{};
    Hue hue = Hue::red;

    BENDAY_FIELDS(what, at, hue);
};

using Events = benday::EventLog<Event>;

} // namespace oddjobs::bag_drop
