#include "oddjobs/jobs/bin_day/career/shop.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/random.hpp"
#include "oddjobs/jobs/bin_day/career/unlocks.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

bool has_taker(const Run& run, PowerUp ware, int seats) {
    for (int seat = 0; seat < seats; ++seat) {
        if (gear_for(run, ware, seat).has_room_for(ware)) {
            return true;
        }
    }
    return false;
}

bool is_open(const Run& run) {
    return run.shop != ShopDoor::shut && !run.contract;
}

} // namespace

std::vector<PowerUp> shelf_of(const RunTuning& tuning, const Career& career, const Run& run,
                              bool is_personal, int seats) {
    BENDAY_ASSERT(seats >= 1 && seats <= benday::most_seats);
    std::vector<PowerUp> wares;
    for (const PowerUpFacts& gear : power_ups) {
        if (gear.is_personal == is_personal && may_stock(tuning, career, run, gear.which)) {
            wares.push_back(gear.which);
        }
    }
    if (wares.empty()) {
        return wares;
    }
    // A reroll moves on through the morning's order, so that it shows what was not on the shelf.
    benday::Random(run.seed, is_personal ? "worn shelf" : "lorry shelf", run.days_done)
        .shuffle(wares);
    const auto count = static_cast<int>(wares.size());
    std::ranges::rotate(wares, wares.begin() + run.rerolls * wares_on_a_shelf % count);
    std::erase_if(wares, [&](PowerUp ware) { return !has_taker(run, ware, seats); });
    wares.resize(std::min<std::size_t>(wares.size(), wares_on_a_shelf));
    return wares;
}

const Gear& gear_for(const Run& run, PowerUp ware, int seat) {
    return facts_of(ware).is_personal ? run.extras.crew.at(seat) : run.extras.truck;
}

int price_of(const RunTuning& tuning, const Run& run, PowerUp ware, int seat) {
    const int owned = gear_for(run, ware, seat).count(ware);
    const int sharers = facts_of(ware).is_personal ? 1 : run.seats;
    const int price = tuning.for_crew_of(sharers, tuning.prices.at(ware)) *
                      (100 + owned * tuning.stacking_percent) / 100;
    return run.shop == ShopDoor::sale ? price * (100 - tuning.sale_percent) / 100 : price;
}

bool can_buy(const RunTuning& tuning, const Run& run, PowerUp ware, int seat) {
    return is_open(run) && gear_for(run, ware, seat).has_room_for(ware) &&
           price_of(tuning, run, ware, seat) <= run.cash;
}

void buy(const RunTuning& tuning, Run& run, PowerUp ware, int seat) {
    if (can_buy(tuning, run, ware, seat)) {
        run.cash -= price_of(tuning, run, ware, seat);
        (facts_of(ware).is_personal ? run.extras.crew.at(seat) : run.extras.truck).add(ware);
    }
}

int price_of_reroll(const RunTuning& tuning, const Run& run) {
    return run.free_rerolls > 0 ? 0 : tuning.for_crew_of(run.seats, tuning.reroll_price);
}

void reroll(const RunTuning& tuning, Run& run) {
    if (is_open(run) && price_of_reroll(tuning, run) <= run.cash) {
        run.cash -= price_of_reroll(tuning, run);
        run.free_rerolls = std::max(run.free_rerolls - 1, 0);
        ++run.rerolls;
    }
}

} // namespace oddjobs::bin_day
