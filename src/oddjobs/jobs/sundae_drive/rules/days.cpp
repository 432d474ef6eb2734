#include "oddjobs/jobs/sundae_drive/rules/days.hpp"

#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

void begin_occasion(State& state, Occasion occasion) {
    state.buzz.occasion = occasion;
    state.buzz.flavour = draw_flavour(state);
    state.buzz.ticks_left = state.tuning.days.occasion_ticks;
    state.events.push_back({.what = Happening::buzz_began,
                            .at = state.truck.body.position,
                            .flavour = state.buzz.flavour});
    for (Customer& customer : state.customers) {
        if (customer.doing == Doing::strolling && !customer.wants && customer.eaten == 0) {
            draw_appetite(state, customer);
        }
    }
}

void begin_day(State& state) {
    state.progress.ticks_today = 0;
    count_up(state.progress.day);
    draw_orders(state);
    state.events.push_back({.what = Happening::new_day, .at = state.truck.body.position});
}

void pass_time(State& state) {
    const Tuning::Days& days = state.tuning.days;
    if (++state.progress.ticks_today >= days.ticks) {
        begin_day(state);
    }
    --state.buzz.ticks_left;
    if (state.buzz.ticks_left <= 0) {
        state.buzz = {};
    }
    if ((state.progress.ticks_today + 1) % days.occasion_every_ticks == 0) {
        constexpr std::array occasions{Occasion::heatwave, Occasion::school_out, Occasion::craze};
        begin_occasion(state, state.random.pick(occasions));
    }
}

void look_around(State& state) {
    constexpr float admired_from = 16;
    Progress& progress = state.progress;
    const Block& block = state.city.middle();
    const vec2 driver = driver_pose(state).position;
    if (std::ranges::count(progress.regions, block.region.id) == 0) {
        // The region where it all begins is no discovery.
        if (!progress.regions.empty()) {
            advance_order(state, OrderKind::explore);
        }
        remember(progress.regions, block.region.id);
        state.events.push_back({.what = Happening::found_region, .at = driver});
    }
    if (block.viewpoint && benday::within(driver, *block.viewpoint, admired_from) &&
        std::ranges::count(progress.landmarks, block.region.id) == 0) {
        const int reward = state.tuning.days.landmark_reward;
        remember(progress.landmarks, block.region.id);
        count_up(progress.money, reward);
        state.events.push_back(
            {.what = Happening::found_landmark, .at = *block.viewpoint, .amount = reward});
    }
}

} // namespace oddjobs::sundae_drive
