#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/rules/bag.hpp"

#include <deque>

namespace oddjobs::bag_drop {

/// One feeder of a carousel with the bags that it is about to send, and how its seats are doing.
struct Side {
    benday::Random random;
    std::deque<Luggage> coming; ///< Soonest first.
    std::vector<Hue> deck;      ///< Colours are dealt from it, so that no flight waits long.
    int next_bag_at = 0;        ///< By the hall's clock.
    int fed = 0;

    int delivered = 0;
    int lost = 0;
    int score = 0;
    int streak = 0; ///< The bags delivered since one was lost.
    int best_streak = 0;

    BENDAY_FIELDS(random, coming, deck, next_bag_at, fed, delivered, lost, score, streak,
                  best_streak);
};

} // namespace oddjobs::bag_drop
