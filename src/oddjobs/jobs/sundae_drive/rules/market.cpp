#include "oddjobs/jobs/sundae_drive/rules/market.hpp"

#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace oddjobs::sundae_drive {
namespace {

/// What a depot would put in the freezer.
struct Delivery {
    std::array<int, flavour_count> scoops{};
    int dollars = 0;
};

/// The emptiest tubs are filled first. The first few scoops of each come even with no money. A
/// market charges half.
Delivery plan_delivery(const State& state) {
    const Progress& progress = state.progress;
    const std::int64_t purse = std::int64_t{progress.money} * cents_a_dollar;
    const bool is_market = state.city.middle().site == Site::market;
    Delivery delivery;
    std::int64_t cents = 0;
    for (int level = 0; level < freezer_room(progress, state.tuning); ++level) {
        for (int flavour = 0; flavour < flavour_count; ++flavour) {
            const Flavour& tub = progress.flavours[flavour];
            const int percent = state.city.middle().region.supply[flavour] / (is_market ? 2 : 1);
            const int scoop = state.tuning.recipes[flavour].scoop_cents * percent / 100;
            const bool is_covered =
                cents + scoop <= purse || level < state.tuning.market.free_scoops;
            if (tub.is_owned && tub.stock <= level && is_covered) {
                ++delivery.scoops[flavour];
                cents += scoop;
            }
        }
    }
    delivery.dollars =
        static_cast<int>((std::min(cents, purse) + cents_a_dollar - 1) / cents_a_dollar);
    return delivery;
}

auto dip_in(RegionId region, int flavour) {
    return [flavour, region](const Dip& dip) {
        return dip.region == region && dip.flavour == flavour;
    };
}

} // namespace

int pay_percent(const State& state, RegionId region) {
    const Tuning::Market& market = state.tuning.market;
    benday::Random random =
        state.city.roads().random(region, fmt::format("pay {}", state.progress.day));

    // Squaring leaves most regions poor or ordinary, and a few worth a detour.
    const int draw = random.between(0, 10);
    const int percent =
        market.lowest_pay + (market.highest_pay - market.lowest_pay) * draw * draw / 100;
    const bool is_first_trade = state.progress.day == 0 && region == RegionId{};
    return std::max(percent / 10 * 10, is_first_trade ? 100 : 0);
}

int price_percent(const State& state, const Region& region, int flavour) {
    const Tuning& tuning = state.tuning;
    const Buzz& buzz = state.buzz;
    int percent = 100;
    percent += flavour == region.loves ? tuning.market.loved_percent : 0;
    percent -= flavour == region.shuns ? tuning.market.shunned_percent : 0;
    percent += buzz.occasion == Occasion::heatwave ? tuning.days.heatwave_percent : 0;
    percent +=
        buzz.occasion == Occasion::craze && buzz.flavour == flavour ? tuning.days.craze_percent : 0;
    percent = percent * pay_percent(state, region.id) / 100;

    const auto dip = std::ranges::find_if(state.progress.dips, dip_in(region.id, flavour));
    return dip == state.progress.dips.end() ? percent : percent * (100 - dip->percent) / 100;
}

int going_rate(const State& state, const Region& region) {
    int sum = 0;
    int likings = 0;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        if (const int liking = liking_for(state, region, flavour); liking > 0) {
            sum += liking * price_percent(state, region, flavour);
            likings += liking;
        }
    }
    return sum / std::max(likings, 1);
}

int price_now(const State& state, int flavour) {
    const int bonus = state.truck.stop.grade * state.tuning.market.stop_percent;
    const int percent =
        price_percent(state, state.city.middle().region, flavour) * (100 + bonus) / 100;
    return std::max(
        (state.tuning.recipes[flavour].price * percent + cents_a_dollar / 2) / cents_a_dollar, 1);
}

int price_of(const State& state, const Treat& treat) {
    int dollars = treat.topping == Topping::none ? 0 : state.tuning.counter.topping_price;
    for (const int flavour : treat.scoops) {
        dollars += price_now(state, flavour);
    }
    return dollars;
}

int liking_for(const State& state, const Region& region, int flavour) {
    int liking = 3;
    liking += flavour == region.loves ? 2 : 0;
    liking -= flavour == region.shuns ? 1 : 0;
    liking += state.buzz.occasion == Occasion::craze && flavour == state.buzz.flavour ? 9 : 0;
    return state.progress.flavours[flavour].is_owned ? liking : 0;
}

bool is_at_depot(const State& state) {
    constexpr float slow = 2;
    constexpr float leeway = 2.2f; // It takes in the far lane, so that no one need turn round.
    const std::optional<Footprint>& bay = state.city.middle().depot_bay;
    const benday::Vehicle& truck = state.truck.body;
    return bay && glm::length(truck.velocity) < slow &&
           bay->grown(leeway).overlaps(truck.footprint());
}

int restock_cost(const State& state) {
    return plan_delivery(state).dollars;
}

int restock_scoops(const State& state) {
    const Delivery delivery = plan_delivery(state);
    return std::accumulate(delivery.scoops.begin(), delivery.scoops.end(), 0);
}

bool is_stock_low(const State& state) {
    int scoops = 0;
    const int tubs = state.progress.flavours_owned();
    int empty = 0;
    for (const Flavour& flavour : state.progress.flavours) {
        scoops += flavour.stock;
        empty += flavour.is_owned && flavour.stock == 0 ? 1 : 0;
    }
    return 4 * scoops <= tubs * freezer_room(state.progress, state.tuning) || 2 * empty > tubs;
}

void restock(State& state, int seat) {
    if (restock_scoops(state) == 0) {
        return;
    }
    const Delivery delivery = plan_delivery(state);
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        state.progress.flavours[flavour].stock += delivery.scoops[flavour];
    }
    spend(state, delivery.dollars);
    ++state.tally.restocks;
    state.events.push_back({.what = Happening::restocked,
                            .at = state.truck.body.position,
                            .seat = seat,
                            .amount = delivery.dollars});
}

void lower_price(State& state, int flavour) {
    const Tuning::Market& market = state.tuning.market;
    std::vector<Dip>& dips = state.progress.dips;
    const RegionId here = state.city.middle().region.id;
    if (std::ranges::none_of(dips, dip_in(here, flavour))) {
        remember(dips, {.region = here, .flavour = flavour});
    }
    int& percent = std::ranges::find_if(dips, dip_in(here, flavour))->percent;
    percent = std::min(percent + market.dip_percent, market.deepest_dip);
}

void let_prices_recover(State& state) {
    if (state.tick % state.tuning.market.recovery_ticks != 0) {
        return;
    }
    for (Dip& dip : state.progress.dips) {
        --dip.percent;
    }
    std::erase_if(state.progress.dips, [](const Dip& dip) { return dip.percent <= 0; });
}

} // namespace oddjobs::sundae_drive
