#include "oddjobs/jobs/sundae_drive/rules/days.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

void close_for_the_night(State& state) {
    Progress& progress = state.progress;
    const int stars = stars_today(progress, state.tuning);
    count_up(progress.stars, stars);
    progress.best_day = std::max(progress.best_day, progress.today.takings());
    state.tally.stars += stars;
    ++state.tally.days;
    state.ticks_closed = 0;
    state.truck.plays_jingle = false;
    state.navigation = {};
    state.truck.gazing_ticks = 0;
    state.gull.reset();
    state.buzz = {};
    for (Hand& hand : state.hands) {
        put_cone_back(state, hand);
        hand.is_at_counter = hand.post == Post::hatch;
        hand.is_juggling = false;
        hand.target = nobody;
    }
    for (Customer& customer : state.customers) {
        if (is_calling(customer)) {
            begin_doing(customer, Doing::strolling);
        }
        customer.wants = false;
    }
    state.tell(Happening::closed, stars);
}

/// Nobody loses time by looking at a landmark, or by reading the map at the kerb, but in a race.
bool is_clock_stopped(const State& state) {
    const bool is_reading = state.navigation.open_ticks > 0 && has_stopped(state) &&
                            std::ranges::none_of(state.customers, is_calling_at_truck);
    return !state.is_race && (is_reading || state.truck.gazing_ticks > 0);
}

} // namespace

float share_of_day(const State& state) {
    return std::min(static_cast<float>(state.progress.ticks_today) / state.tuning.days.ticks, 1.0f);
}

float hours_open(const State& state, int ticks_on) {
    return trading_hours * static_cast<float>(state.progress.ticks_today + ticks_on) /
           state.tuning.days.ticks;
}

bool is_last_orders(const State& state) {
    return state.progress.ticks_today >=
           state.tuning.days.ticks - state.tuning.days.last_orders_ticks;
}

void pass_time(State& state) {
    if (is_clock_stopped(state)) {
        return;
    }
    const Tuning::Days& days = state.tuning.days;
    const bool was_last_orders = is_last_orders(state);
    if (++state.progress.ticks_today >= days.ticks) {
        close_for_the_night(state);
        return;
    }
    if (is_last_orders(state) && !was_last_orders) {
        state.tell(Happening::last_orders);
    }
    if (--state.buzz.ticks_left <= 0) {
        state.buzz = {};
    }
    if (state.progress.ticks_today % days.occasion_every_ticks == 0 && !state.is_race) {
        constexpr std::array occasions{Occasion::heatwave, Occasion::school_out, Occasion::craze};
        begin_occasion(state, state.random.pick(occasions));
    }
}

void read_receipt(State& state, bool is_pressed) {
    constexpr int longest_look = benday::to_ticks(40);
    const int ticks = state.ticks_closed.value_or(0) + 1;
    state.ticks_closed = ticks;
    if (ticks < (is_pressed ? printing_ticks : longest_look)) {
        return;
    }
    begin_day(state);
    if (state.tally.days == state.days_to_play) {
        state.outcome = benday::Outcome::won;
    }
}

void begin_occasion(State& state, Occasion occasion) {
    state.buzz.occasion = occasion;
    state.buzz.flavour = draw_flavour(state);
    state.buzz.ticks_left = state.tuning.days.occasion_ticks;
    state.tell(Happening::buzz_began, 0, 0, state.buzz.flavour);
    for (Customer& customer : state.customers) {
        if (customer.doing == Doing::strolling && !customer.wants && !customer.is_done &&
            !customer.haunt) {
            draw_appetite(state, customer);
        } else if (occasion == Occasion::craze && !is_asking_truck(customer)) {
            draw_order(state, customer);
        }
    }
}

void begin_day(State& state) {
    Progress& progress = state.progress;
    progress.ticks_today = 0;
    progress.today = {};
    progress.dips.clear();
    count_up(progress.day);
    for (Flavour& flavour : progress.flavours) {
        if (flavour.is_owned) {
            flavour.stock = std::max(flavour.stock, freezer_room(progress, state.tuning));
        }
    }
    state.ticks_closed.reset();
    state.streak = 0;
    state.rival.reset();
    state.has_met_rival = false;
    state.customers.clear();
    draw_orders(state);
    fill_streets(state);
    state.tell(Happening::new_day);
}

void look_around(State& state) {
    constexpr float admired_from = 16;
    state.truck.gazing_ticks = std::max(state.truck.gazing_ticks - 1, 0);
    Progress& progress = state.progress;
    const Block& block = state.city.middle();
    const vec2 driver = driver_pose(state).position;
    if (std::ranges::count(progress.regions, block.region.id) == 0) {
        // The region where it all begins is no discovery.
        if (!progress.regions.empty()) {
            advance_order(state, OrderKind::explore);
            state.events.push_back({.what = Happening::found_region, .at = driver});
        }
        remember(progress.regions, block.region.id);
    }
    if (block.landmark && block.large_lot && !state.is_race &&
        benday::within(driver, block.landmark->pose.position, admired_from) &&
        std::ranges::count(progress.landmarks, block.region.id) == 0) {
        const int reward = state.tuning.days.landmark_reward;
        remember(progress.landmarks, block.region.id);
        hear_of_regions(progress, block.region.id, 1);
        state.truck.gazing_ticks = landmark_ticks;
        earn(state, &Ledger::rewards, reward);
        state.events.push_back(
            {.what = Happening::found_landmark, .at = block.large_lot->centre, .amount = reward});
    }
}

void hear_of_regions(Progress& progress, RegionId middle, int reach) {
    for (int south = -reach; south <= reach; ++south) {
        for (int east = -reach; east <= reach; ++east) {
            if (const RegionId region = middle + RegionId{east, south};
                !is_known(progress, region)) {
                remember(progress.heard_of, region);
            }
        }
    }
}

bool is_known(const Progress& progress, RegionId region) {
    return std::ranges::count(progress.regions, region) > 0 ||
           std::ranges::count(progress.heard_of, region) > 0;
}

} // namespace oddjobs::sundae_drive
