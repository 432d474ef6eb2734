#include "oddjobs/jobs/bin_day/career/shop.hpp"

#include "benday/core/random.hpp"
#include "benday/core/tuning.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

Shop::Shop(const Folders& folders) {
    constexpr int dearest = 100'000;
    benday::TuningReader reader(folders.layers("tuning/shop.toml"));
    stacking_percent_ = reader.whole("stacking_percent", 0, 500);
    for (const PowerUpFacts& facts : power_ups) {
        const std::string key = "prices." + std::string(facts.name);
        prices_.at(static_cast<std::size_t>(facts.which)) = reader.whole(key, 0, dearest);
    }
    reader.refuse_unread();
}

std::vector<PowerUp> Shop::stock(const Save& save) {
    constexpr std::size_t to_a_shelf = 4;
    const Run run = save.section<Career>().run.value_or(Run{});
    benday::Random random(run.seed, "shop", run.days_done);
    std::vector<PowerUp> goods;
    for (const bool is_personal : {false, true}) {
        std::vector<PowerUp> shelf;
        for (const PowerUpFacts& facts : power_ups) {
            if (facts.is_personal == is_personal && facts.which != PowerUp::time_machine) {
                shelf.push_back(facts.which);
            }
        }
        random.shuffle(shelf);
        if (!is_personal && save.section<Career>().has_village) {
            shelf.front() = PowerUp::time_machine;
        }
        shelf.resize(to_a_shelf);
        std::ranges::sort(shelf);
        goods.insert(goods.end(), shelf.begin(), shelf.end());
    }
    return goods;
}

int Shop::price(const Run& run, PowerUp power_up, int seat) const {
    const int owned = gear_for(run, power_up, seat).count(power_up);
    return prices_.at(static_cast<std::size_t>(power_up)) * (100 + owned * stacking_percent_) / 100;
}

bool Shop::can_sell(const Save& save, PowerUp power_up, int seat) const {
    const std::optional<Run>& run = save.section<Career>().run;
    return run && gear_for(*run, power_up, seat).has_room_for(power_up) &&
           price(*run, power_up, seat) <= save.money;
}

void Shop::sell(Save& save, PowerUp power_up, int seat) const {
    std::optional<Run>& run = save.section<Career>().run;
    if (run && can_sell(save, power_up, seat)) {
        save.money -= price(*run, power_up, seat);
        Extras& extras = run->extras;
        (facts_of(power_up).is_personal ? extras.crew.at(seat) : extras.truck).add(power_up);
    }
}

const Gear& gear_for(const Run& run, PowerUp power_up, int seat) {
    return facts_of(power_up).is_personal ? run.extras.crew.at(seat) : run.extras.truck;
}

} // namespace oddjobs::bin_day
