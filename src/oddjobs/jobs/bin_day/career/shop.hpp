#pragma once

#include "oddjobs/career/save.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::bin_day {

/// Sells power-ups to a run, between its days.
class Shop {
public:
    /// Reads the prices. Throws `benday::Error`.
    explicit Shop(const Folders& folders);

    /// Today's goods: four for the truck and then four to wear, drawn by the run's seed.
    static std::vector<PowerUp> stock(const Save& save);

    /// Each one that is stacked on another costs more. `seat` counts only for what is worn.
    int price(const Run& run, PowerUp power_up, int seat) const;

    bool can_sell(const Save& save, PowerUp power_up, int seat) const;

    /// Does nothing if it cannot sell.
    void sell(Save& save, PowerUp power_up, int seat) const;

private:
    std::array<int, power_ups.size()> prices_{};
    int stacking_percent_ = 0;
};

/// The gear that a power-up would join.
const Gear& gear_for(const Run& run, PowerUp power_up, int seat);

} // namespace oddjobs::bin_day
