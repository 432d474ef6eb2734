#pragma once

#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"
#include "oddjobs/jobs/sundae_drive/trade/tuning.hpp"

namespace oddjobs::sundae_drive {

// What money buys, in the book or by the command `buy WARE`. A ware is a flavour's name, a
// gadget's, `freezer` or `jingle`.

/// Empty for a ware that is unknown, owned or at its best.
std::optional<int> price_of(const Progress& progress, const Tuning& tuning, std::string_view ware);

/// Does nothing, and says so, unless it has a price that the money covers.
bool buy(Progress& progress, const Tuning& tuning, std::string_view ware);

/// The scoops of each flavour that the freezer holds.
int freezer_room(const Progress& progress, const Tuning& tuning);

/// Metres.
float jingle_reach(const Progress& progress, const Tuning& tuning);

/// How large an order can be. Customers ask for more as the crew learns.
struct Range {
    int scoops = 1;
    bool has_toppings = false;

    bool offers(const Treat& treat) const;
    bool operator==(const Range&) const = default;
};

Range range_of(const Progress& progress, const Tuning& tuning);

constexpr int most_stars = 3;
constexpr int cents_a_dollar = 100;

/// The mean price of a scoop of the crew's flavours.
int mean_cents(const Progress& progress, const Tuning& tuning);

/// The takings that a day needs for so many stars. A dearer flavour raises them from the next day.
int takings_for(const Progress& progress, const Tuning& tuning, int stars);
int stars_today(const Progress& progress, const Tuning& tuning);

/// What earns a livery.
struct Feat {
    enum class Kind { sold, regions, landmarks, orders };

    Kind kind = Kind::sold;
    int need = 0;
    int have = 0;

    bool is_done() const;
};

Feat feat_for(const Progress& progress, int livery);

} // namespace oddjobs::sundae_drive
