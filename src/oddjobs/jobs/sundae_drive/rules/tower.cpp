#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

using benday::seconds_per_tick;

void load_tower(State& state, Order& order) {
    if (const std::optional<Chunk> venue = draw_venue(state)) {
        order.chunk = *venue;
        order.load = state.tuning.tower.scoops;
        state.truck.tower_sway = 0;
        state.truck.tower_swing = 0;
        state.truck.tower_ticks = 0;
        state.navigation.chosen.reset();
        state.tell(Happening::tower_loaded);
    }
}

/// Whether it has swayed a scoop off.
bool sway_tower(State& state, float steadying) {
    constexpr float stiffness = 12;
    constexpr float damping = 3.5f;
    constexpr float hands_strength = 0.7f;
    Truck& truck = state.truck;
    const float wanted = hands_strength * steadying -
                         truck.body.speed() * truck.body.spin / state.tuning.tower.sheds_at;
    truck.tower_swing +=
        (stiffness * (wanted - truck.tower_sway) - damping * truck.tower_swing) * seconds_per_tick;
    truck.tower_sway += truck.tower_swing * seconds_per_tick;
    if (std::abs(truck.tower_sway) <= 1) {
        return false;
    }
    // It springs back with the weight gone, so that one bend costs one scoop.
    truck.tower_swing = -6 * truck.tower_sway;
    truck.tower_sway *= 0.9f;
    return true;
}

bool was_jolted(const State& state) {
    constexpr int hard_bump = 3;
    return std::ranges::any_of(state.events, [](const Event& event) {
        return (event.what == Happening::bumped && event.amount >= hard_bump) ||
               event.what == Happening::landed || event.what == Happening::splashed ||
               event.what == Happening::toppled || event.what == Happening::ran_over;
    });
}

bool has_arrived(const State& state, const Order& order) {
    constexpr float near_enough = 18;
    const Block& block = state.city.middle();
    return block.chunk == order.chunk && block.pitch && has_stopped(state) &&
           benday::within(state.truck.body.position, block.pitch->pose.position, near_enough);
}

} // namespace

int tower_scoops(const State& state) {
    const Order* order = open_order(state, OrderKind::tower);
    return order != nullptr ? order->load : 0;
}

bool is_minding_tower(const State& state, int seat) {
    return state.hands.at(seat).post == Post::hatch && tower_scoops(state) > 0 &&
           !has_stopped(state);
}

void carry_tower(State& state, float steadying) {
    Order* order = open_order(state, OrderKind::tower);
    if (order == nullptr) {
        return;
    }
    if (order->load == 0) {
        if (is_at_depot(state) && state.city.middle().depot) {
            load_tower(state, *order);
        }
        return;
    }
    if (has_arrived(state, *order)) {
        const int whole = std::max(state.tuning.tower.scoops, order->load);
        order->reward = static_cast<int>(std::int64_t{order->reward} * order->load / whole);
        state.tell(Happening::tower_delivered, std::exchange(order->load, 0));
        ++state.tally.towers;
        advance_order(state, OrderKind::tower);
        return;
    }
    const bool sheds = sway_tower(state, steadying) || was_jolted(state);
    if (sheds || ++state.truck.tower_ticks % state.tuning.tower.melt_ticks == 0) {
        state.tell(sheds ? Happening::shed : Happening::melted, --order->load);
        count_up(state.progress.today.dropped, 1, largest_entry);
    }
    if (order->load == 0) {
        state.tell(Happening::tower_lost);
        replace_order(state, *order);
    }
}

} // namespace oddjobs::sundae_drive
