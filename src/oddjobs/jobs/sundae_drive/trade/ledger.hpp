#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/sundae_drive/city/region.hpp"

namespace oddjobs::sundae_drive {

/// What has happened today in a chunk with a site, a pitch or a jump.
struct Visit {
    Chunk chunk{};
    int taken = 0;          ///< Of its crowd, by either van. A show that draws more lowers it.
    int best_stop = 0;      ///< The best grade at its pitch.
    bool has_stunt = false; ///< Its jump, its goal or its view has paid.

    bool operator==(const Visit&) const = default;

    BENDAY_FIELDS(chunk, taken, best_stop, has_stunt);
};

/// One day's trade, as its receipt shows it. Money is in whole dollars.
struct Ledger {
    int sales = 0;
    int tips = 0;
    int rewards = 0; ///< For orders, landmarks and stunts.
    int spent = 0;   ///< On stock and fines. It does not lower the takings.

    int sold = 0;
    int best_streak = 0;
    int dropped = 0; ///< Scoops.
    int toppled = 0;
    int run_over = 0;
    int lost_to_rival = 0; ///< Customers.

    /// The mean price of a scoop this morning, once a flavour bought since has changed it. Else 0.
    int morning_cents = 0;

    std::vector<Visit> visits;

    int takings() const {
        return sales + tips + rewards;
    }

    bool operator==(const Ledger&) const = default;

    BENDAY_FIELDS(sales, tips, rewards, spent, sold, best_streak, dropped, toppled, run_over,
                  lost_to_rival, morning_cents, visits);
};

} // namespace oddjobs::sundae_drive
