#pragma once

#include "benday/geometry/vectors.hpp"
#include "oddjobs/jobs/bin_day/rules/timer.hpp"

namespace oddjobs::bin_day {

enum class Happening {
    picked_up,
    thrown,
    caught,
    emptied,
    long_throw,
    spilled,
    filled,
    splashed,
    fire_broke_out,
    fire_grew,
    fire_out,
    raccoon_appeared,
    swung,
    whacked,
    raccoon_fled,
    bitten,
    burnt,
    knocked_out,
    got_up,
    helped_up,
    dashed,
    brought_back,
    way_changed,
    halted,
    grabbed,
    cannon_fired,
    honked,
    climbed_in,
    climbed_out,
    rewind_began,
    rewind_ended,
    piece_blew_off,
    ran_away,
    struck,
    coin_flew,
    coin_taken,
    pinched, ///< A coin that a rival has dropped.
    // Accidents.
    bowled,
    slipped,
    flattened,
    tooted,
    lifted_mate,
    tossed_mate,
    swallowed,
    spat_out,
    landed,
    // Work that needs talk.
    crushed,
    overfilled,
    bounced,
    fuse_lit,
    defused,
    exploded,
    fire_spread,
    bin_burnt,
    streak_rose,
    streak_broke,
    // Twists.
    car_hooted,
    run_over,
    gust_rose,
    bin_found,
    bells_rang,
    train_whistled,
    fielded,
    fell_in,
    lid_slammed,
    wheel_dropped,
    cranked,
    bridge_fell,
    bogged_down,
    mud_flew,
    pulled_free,
    bleated,
    butted,
    flushed_out,
    gull_snatched,
    gull_shooed,
    // Finales.
    king_laughed,
    lobbed,
    rival_hit,
    phase_won,
    ram_struck,
    portal_opened,
    ram_wrecked,
};

constexpr int happening_count = static_cast<int>(Happening::ram_wrecked) + 1;

/// Something for the view to show. Rules never read events.
struct Event {
    Happening what = Happening::picked_up;
    benday::vec2 position{};
    int seat = none;
    int pay = 0;

    BENDAY_FIELDS(what, position, seat, pay);
};

} // namespace oddjobs::bin_day
