#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/vectors.hpp"

namespace oddjobs::sundae_drive {

enum class Happening {
    // At the counter.
    asked,
    greeted, ///< By a regular. `amount` is which.
    scooped,
    topped,
    wobbled,
    dropped,
    ate,
    served,        ///< `amount` is the price.
    tipped,        ///< `amount` is the tip.
    streak_grew,   ///< `amount` is its length.
    streak_ended,  ///< `amount` is its length.
    wrong_flavour, ///< Nothing is sold.
    sold_out,
    gave_up, ///< A customer, of waiting.
    gull_cried,
    gull_stole,
    // About the truck.
    thrown,
    fired,     ///< The cannon.
    chose,     ///< A flavour to throw.
    restocked, ///< `amount` is the cost.
    bought,
    swapped,
    stepped_out,
    stepped_in,
    jingled,
    hushed,
    shouted,
    read_map,
    // In a scoop-off. `amount` is what `seat` has pinched.
    flick_began,
    flick_landed,
    flick_ducked,
    // On the road.
    bumped, ///< `amount` is the closing speed, in metres a second.
    toppled,
    ran_over, ///< `amount` is the fine.
    honked,   ///< By a car.
    was_reset,
    boosted,
    jumped,
    landed, ///< `amount` is the speed of the fall.
    splashed,
    parked, ///< On a pitch. `amount` is the grade.
    missed, ///< A pitch, with the handbrake. `amount` is -1 if short of it, 1 if past it, and 0 if
            ///< beside it.
    shed,   ///< A scoop of the tower.
    melted, ///< The same.
    kicked,
    rival_honked,
    rival_stole,
    rival_splatted,
    // Stunts, whose `amount` is the reward, if they have not paid today.
    cleared_jump,
    scored,
    saw_view,
    // News.
    found_region,
    found_landmark, ///< `amount` is the reward.
    order_done,     ///< `amount` is the reward.
    tower_loaded,
    tower_delivered, ///< `amount` is its scoops.
    tower_lost,
    crowd_came,
    range_grew,
    rival_came,
    last_orders,
    closed, ///< `amount` is the day's stars.
    new_day,
    buzz_began,
    earned_livery, ///< `amount` is which.
};

constexpr int happening_count = static_cast<int>(Happening::earned_livery) + 1;

struct Event {
    Happening what = Happening::served;
    benday::vec2 at{};
    int seat = 0;
    int flavour = 0;
    int amount = 0;

    BENDAY_FIELDS(what, at, seat, flavour, amount);
};

} // namespace oddjobs::sundae_drive
