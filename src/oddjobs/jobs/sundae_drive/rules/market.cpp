#include "oddjobs/jobs/sundae_drive/rules/market.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::sundae_drive {
namespace {

constexpr int cents_a_dollar = 100;

/// What a depot would put in the freezer.
struct Delivery {
    std::array<int, flavour_count> scoops{};
    int dollars = 0;
};

/// The emptiest tubs are filled first. The first few scoops of each come even with no money.
Delivery plan_delivery(const State& state) {
    const Progress& progress = state.progress;
    const std::int64_t purse = std::int64_t{progress.money} * cents_a_dollar;
    Delivery delivery;
    std::int64_t cents = 0;
    for (int level = 0; level < freezer_room(progress, state.tuning); ++level) {
        for (int flavour = 0; flavour < flavour_count; ++flavour) {
            const Flavour& tub = progress.flavours[flavour];
            const int percent = state.city.middle().region.supply[flavour];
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

auto dip_here(const State& state, int flavour) {
    return [flavour, here = state.city.middle().region.id](const Dip& dip) {
        return dip.region == here && dip.flavour == flavour;
    };
}

} // namespace

int price_percent(const State& state, int flavour) {
    const Region& region = state.city.middle().region;
    const Tuning& tuning = state.tuning;
    const Buzz& buzz = state.buzz;
    int percent = 100;
    percent += flavour == region.loves ? tuning.market.loved_percent : 0;
    percent -= flavour == region.shuns ? tuning.market.shunned_percent : 0;
    percent += buzz.occasion == Occasion::heatwave ? tuning.days.heatwave_percent : 0;
    percent +=
        buzz.occasion == Occasion::craze && buzz.flavour == flavour ? tuning.days.craze_percent : 0;

    const auto dip = std::ranges::find_if(state.progress.dips, dip_here(state, flavour));
    return dip == state.progress.dips.end() ? percent : percent * (100 - dip->percent) / 100;
}

int price_now(const State& state, int flavour) {
    const int cents = state.tuning.recipes[flavour].price * price_percent(state, flavour);
    return std::max((cents + cents_a_dollar / 2) / cents_a_dollar, 1);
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

float share_of_day(const State& state) {
    return std::min(static_cast<float>(state.progress.ticks_today) / state.tuning.days.ticks, 1.0f);
}

benday::Pose party_place(const benday::Streets& streets) {
    constexpr float from_hub = 24;
    return streets.arms().front().line.at(from_hub);
}

void restock(State& state, int seat) {
    if (restock_scoops(state) == 0) {
        return;
    }
    const Delivery delivery = plan_delivery(state);
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        state.progress.flavours[flavour].stock += delivery.scoops[flavour];
    }
    state.progress.money -= delivery.dollars;
    ++state.tally.restocks;
    state.events.push_back({.what = Happening::restocked,
                            .at = state.truck.body.position,
                            .seat = seat,
                            .amount = delivery.dollars});
}

void lower_price(State& state, int flavour) {
    const Tuning::Market& market = state.tuning.market;
    std::vector<Dip>& dips = state.progress.dips;
    if (std::ranges::none_of(dips, dip_here(state, flavour))) {
        remember(dips, {.region = state.city.middle().region.id, .flavour = flavour});
    }
    int& percent = std::ranges::find_if(dips, dip_here(state, flavour))->percent;
    percent = std::min(percent + market.dip_percent, market.deepest_dip);
}

void let_prices_recover(State& state) {
    if (state.progress.ticks_today % state.tuning.market.recovery_ticks != 0) {
        return;
    }
    for (Dip& dip : state.progress.dips) {
        --dip.percent;
    }
    std::erase_if(state.progress.dips, [](const Dip& dip) { return dip.percent <= 0; });
}

} // namespace oddjobs::sundae_drive
