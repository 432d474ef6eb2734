#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

/// Somewhere a drive of some chunks ahead, and well out of sight.
Chunk draw_party_chunk(State& state) {
    constexpr int away = 3;
    const Heading side = std::ranges::max(benday::all_headings, {}, [&](Heading heading) {
        return glm::dot(direction(heading), state.truck.body.forward);
    });
    const int aside = state.random.between(-away, away);
    return state.city.origin() + step(side) * away + step(turned(side, 1)) * aside;
}

Order draw_order(State& state, OrderKind kind) {
    const Tuning::Errand& errand = state.tuning.orders.at(static_cast<std::size_t>(kind));
    const auto owned = std::ranges::count(state.progress.flavours, true, &Flavour::is_owned);

    // Rewards grow with the business: they have doubled by the time that it has every flavour.
    Order order{.kind = kind,
                .need = errand.need,
                .reward = errand.reward * (static_cast<int>(owned) + 2) / 5};
    if (kind == OrderKind::party) {
        order.chunk = draw_party_chunk(state);
    } else if (kind == OrderKind::spread) {
        order.flavour = draw_flavour(state);
    }
    return order;
}

bool can_be_done(const State& state, const Order& order) {
    switch (order.kind) {
    case OrderKind::party:
        return is_across_town(state.city.origin(), order.chunk);
    case OrderKind::spread:
        return state.progress.flavours[order.flavour].is_owned;
    case OrderKind::throws:
        return std::ssize(state.hands) > first_roof_seat;
    case OrderKind::rush:
    case OrderKind::explore:
        break;
    }
    return true;
}

Order* find_open(std::vector<Order>& orders, OrderKind kind) {
    const auto found = std::ranges::find_if(
        orders, [&](const Order& order) { return order.kind == kind && !order.is_done(); });
    return found == orders.end() ? nullptr : &*found;
}

} // namespace

void draw_orders(State& state) {
    state.progress.orders.clear();
    for (Customer& customer : state.customers) {
        customer.is_guest = false;
    }
    mend_orders(state);
}

void mend_orders(State& state) {
    std::vector<Order>& orders = state.progress.orders;
    std::erase_if(
        orders, [&](const Order& order) { return !order.is_done() && !can_be_done(state, order); });

    std::vector kinds{OrderKind::spread, OrderKind::rush, OrderKind::throws, OrderKind::explore};
    state.random.shuffle(kinds);
    kinds.insert(kinds.begin(), OrderKind::party);
    for (const OrderKind kind : kinds) {
        if (std::ssize(orders) < orders_a_day &&
            std::ranges::count(orders, kind, &Order::kind) == 0) {
            const Order order = draw_order(state, kind);
            if (can_be_done(state, order)) {
                orders.push_back(order);
            }
        }
    }
}

const Order* open_order(const State& state, OrderKind kind) {
    for (const Order& order : state.progress.orders) {
        if (order.kind == kind && !order.is_done()) {
            return &order;
        }
    }
    return nullptr;
}

void advance_order(State& state, OrderKind kind) {
    Order* order = find_open(state.progress.orders, kind);
    if (order == nullptr) {
        return;
    }
    ++order->have;
    if (order->is_done()) {
        count_up(state.progress.money, order->reward);
        count_up(state.progress.orders_done);
        state.events.push_back({.what = Happening::order_done,
                                .at = state.truck.body.position,
                                .flavour = order->flavour,
                                .amount = order->reward});
    }
}

void spread_flavour(State& state, int flavour) {
    Order* order = find_open(state.progress.orders, OrderKind::spread);
    const RegionId here = state.city.middle().region.id;
    if (order != nullptr && order->flavour == flavour &&
        std::ssize(order->regions) < largest_order &&
        std::ranges::count(order->regions, here) == 0) {
        order->regions.push_back(here);
        advance_order(state, OrderKind::spread);
    }
}

bool is_across_town(Chunk from, Chunk to) {
    constexpr std::int64_t furthest = 14;
    return std::abs(std::int64_t{from.x} - to.x) <= furthest &&
           std::abs(std::int64_t{from.y} - to.y) <= furthest;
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
