#pragma once

#include "oddjobs/jobs/bin_day/level/gear.hpp"
#include "oddjobs/profile/folders.hpp"

#include <map>

namespace oddjobs::bin_day {

/// The numbers of what lies between days. data/tuning/shop.toml explains each.
struct RunTuning {
    int wallet_percent = 0;
    int stacking_percent = 0;
    int crew_percent = 0;
    int reroll_price = 0;
    std::map<PowerUp, int> prices;

    int bonus_per_day = 0;
    int free_rerolls = 0;
    int sale_percent = 0;

    /// The days of work that unlock each.
    std::map<PowerUp, int> days_for_gear;
    std::map<std::string_view, int> days_for_twist;

    /// Pay grows with the seats, so what the whole crew share costs more for more of them.
    int for_crew_of(int seats, int dollars) const {
        return dollars * (100 + (seats - 1) * crew_percent) / 100;
    }
};

/// Throws `benday::Error`.
RunTuning load_run_tuning(const Folders& folders);

} // namespace oddjobs::bin_day
