#include "oddjobs/jobs/bin_day/career/run_tuning.hpp"

#include "benday/core/tuning.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

RunTuning load_run_tuning(const Folders& folders) {
    constexpr int dearest = 100'000;
    constexpr int longest_wait = 1000;
    benday::TuningReader reader(folders.layers("tuning/shop.toml"));
    RunTuning tuning{.wallet_percent = reader.whole("wallet_percent", 0, 100),
                     .stacking_percent = reader.whole("stacking_percent", 0, 500),
                     .crew_percent = reader.whole("crew_percent", 0, 200),
                     .reroll_price = reader.whole("reroll_price", 0, dearest),
                     .bonus_per_day = reader.whole("contracts.bonus_per_day", 0, dearest),
                     .free_rerolls = reader.whole("contracts.free_rerolls", 1, 9),
                     .sale_percent = reader.whole("contracts.sale_percent", 0, 100)};
    for (const PowerUpFacts& gear : power_ups) {
        const std::string name(gear.name);
        tuning.prices[gear.which] = reader.whole("prices." + name, 0, dearest);
        tuning.days_for_gear[gear.which] = reader.whole("gear_unlocks." + name, 0, longest_wait);
    }
    for (const std::string_view twist : facts().twists) {
        std::string name(twist);
        std::ranges::replace(name, '-', '_');
        tuning.days_for_twist[twist] = reader.whole("twist_unlocks." + name, 0, longest_wait);
    }
    reader.refuse_unread();
    return tuning;
}

} // namespace oddjobs::bin_day
