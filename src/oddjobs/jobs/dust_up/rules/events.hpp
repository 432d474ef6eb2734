#pragma once

#include "oddjobs/jobs/dust_up/rules/alien.hpp"

namespace oddjobs::dust_up {

enum class Happening {
    jumped,
    landed,
    sprang,
    swung, ///< At a thing.
    damaged,
    broke,
    mended,
    cleaned,
    heaved,
    let_go, ///< Of a heavy thing, too soon.
    missed_beat,
    bolted,
    prised,

    raised_mallet,
    raised_broom,
    struck, ///< Whether or not it hit.
    clanged,
    rolled,
    dodged,
    taunted,
    grabbed,
    threw,
    toy_landed,
    laid_trap,

    // Each of these knocks a rival down.
    bounced, ///< Off its head.
    bonked,
    shoved,
    tripped,
    pelted,
    slimed,
    slipped,
    flattened,

    creaked,
    toppled,
    gurgled,
    flooded,
    vacuumed,
    spilled,
    emptied,
    pet_meddled,

    prize_marked,
    prize_won,
    snapper_gaped,
    snapped,
    bitten,
    entered_tube,
    plugged, ///< The airlock.
    twist_warned,
    twist_began,
    twist_ended,
    stretch_began,
    knockout_counted,
    knocked_out,

    lift_left,
    lift_arrived,
    began_brewing,
    goody_came,
    boosted,
    boost_ended,
    whirled,
    took_bubbles,
    bubbled,
    bubble_burst,
    rode, ///< The lift.
    crossed_seam
};

constexpr std::size_t happening_count = static_cast<std::size_t>(Happening::crossed_seam) + 1;

struct Event {
    Happening what = Happening::jumped;
    ivec2 at{};
    int seat = nothing; ///< Whose doing it is.
    int thing = nothing;
    int count = 0; ///< The links of a chain so far, the heaps of debris, or the way of a fall.

    BENDAY_FIELDS(what, at, seat, thing, count);
};

} // namespace oddjobs::dust_up
