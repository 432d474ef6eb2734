#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

bool is_venue(const ChunkPlan* plan) {
    return plan != nullptr && plan->site && plan->site != Site::bridge;
}

Order draw_order(State& state, OrderKind kind) {
    const Tuning::Errand& errand = state.tuning.orders.at(static_cast<std::size_t>(kind));

    // Rewards grow with the business: they have doubled by the time that it has every flavour.
    Order order{.kind = kind,
                .need = kind == OrderKind::tower ? 1 : errand.need,
                .reward = errand.reward * (state.progress.flavours_owned() + 2) / 5};
    if (kind == OrderKind::party) {
        order.chunk = draw_venue(state).value_or(state.city.origin());
    } else if (kind == OrderKind::spread) {
        order.flavour = draw_flavour(state);
    }
    return order;
}

bool can_be_done(const State& state, const Order& order) {
    switch (order.kind) {
    case OrderKind::party:
        return is_venue(state.city.plan(order.chunk));
    case OrderKind::tower:
        return order.load == 0 || is_venue(state.city.plan(order.chunk));
    case OrderKind::spread:
        return state.progress.flavours[order.flavour].is_owned;
    case OrderKind::throws:
        return state.hands.size() > 2 || state.progress.has(Gadget::cannon);
    default:
        return true;
    }
}

/// The kinds to try, best first. A new crew gets the plain ones, and then one new idea at a time.
std::vector<OrderKind> kinds_to_draw(State& state) {
    using enum OrderKind;
    constexpr std::array learnt{party, rush, stops, tower, streak, throws, jumps, spread, explore};
    const int experience = std::max(state.progress.orders_done, state.progress.day);
    const int known = std::min(open_orders + experience, static_cast<int>(learnt.size()));
    std::vector<OrderKind> kinds(learnt.begin(), learnt.begin() + known);
    if (experience > 0) {
        state.random.shuffle(kinds);

        // An order with a place to go to comes first.
        const bool has_errand =
            open_order(state, party) != nullptr || open_order(state, tower) != nullptr;
        if (known < std::ssize(learnt)) {
            kinds.insert(kinds.begin(), learnt.at(known - 1));
        } else if (!has_errand) {
            kinds.insert(kinds.begin(), state.random.percent(50) ? party : tower);
        }
    }
    kinds.insert(kinds.end(), learnt.begin(), learnt.end());
    return kinds;
}

/// Of a kind that the crew does not have. Five kinds can always be done, so there is one.
Order fresh_order(State& state) {
    for (const OrderKind kind : kinds_to_draw(state)) {
        if (std::ranges::count(state.progress.orders, kind, &Order::kind) == 0) {
            if (Order order = draw_order(state, kind); can_be_done(state, order)) {
                return order;
            }
        }
    }
    return draw_order(state, OrderKind::rush);
}

} // namespace

void draw_orders(State& state) {
    state.progress.orders.clear();
    mend_orders(state);
}

void mend_orders(State& state) {
    if (state.is_race || state.parade) {
        return;
    }
    std::vector<Order>& orders = state.progress.orders;
    for (Order& order : orders) {
        if (order.kind == OrderKind::party && !can_be_done(state, order)) {
            order.chunk = draw_venue(state).value_or(order.chunk);
        }
        if (order.is_done() || !can_be_done(state, order)) {
            replace_order(state, order);
        }
    }
    while (std::ssize(orders) < open_orders) {
        orders.push_back(fresh_order(state));
    }
}

void replace_order(State& state, Order& order) {
    order = fresh_order(state);
}

const Order* open_order(const State& state, OrderKind kind) {
    const auto found = std::ranges::find(state.progress.orders, kind, &Order::kind);
    return found == state.progress.orders.end() ? nullptr : &*found;
}

Order* open_order(State& state, OrderKind kind) {
    const auto found = std::ranges::find(state.progress.orders, kind, &Order::kind);
    return found == state.progress.orders.end() ? nullptr : &*found;
}

void advance_order(State& state, OrderKind kind) {
    Order* order = open_order(state, kind);
    if (order == nullptr) {
        return;
    }
    ++order->have;
    if (order->is_done()) {
        earn(state, &Ledger::rewards, order->reward);
        count_up(state.progress.orders_done);
        state.tell(Happening::order_done, order->reward, 0, order->flavour);
        replace_order(state, *order);
    }
}

void restart_order(State& state, OrderKind kind) {
    if (Order* order = open_order(state, kind)) {
        order->have = 0;
    }
}

void spread_flavour(State& state, int flavour) {
    Order* order = open_order(state, OrderKind::spread);
    const RegionId here = state.city.middle().region.id;
    if (order != nullptr && order->flavour == flavour &&
        std::ssize(order->regions) < largest_order &&
        std::ranges::count(order->regions, here) == 0) {
        order->regions.push_back(here);
        advance_order(state, OrderKind::spread);
    }
}

std::optional<Chunk> draw_venue(State& state) {
    constexpr int furthest = 4;
    std::vector<Chunk> venues;
    for (const auto& plan : state.city.plans()) {
        const Chunk gap = glm::abs(plan->chunk - state.city.origin());
        const int away = std::max(gap.x, gap.y);
        if (is_venue(plan.get()) && away > 1 && state.city.distance_to(plan->chunk) <= furthest) {
            venues.push_back(plan->chunk);
        }
    }
    return venues.empty() ? std::nullopt : std::optional(state.random.pick(venues));
}

int draw_flavour(State& state) {
    std::vector<int> owned;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        if (state.progress.flavours[flavour].is_owned) {
            owned.push_back(flavour);
        }
    }
    return state.random.pick(owned);
}

} // namespace oddjobs::sundae_drive
