#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"

#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

int draw_favourite(State& state, const Region& region) {
    std::vector<int> hat;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        int slips = 3;
        slips += flavour == region.loves ? 4 : 0;
        slips -= flavour == region.shuns ? 2 : 0;
        slips += state.buzz.occasion == Occasion::craze && flavour == state.buzz.flavour ? 9 : 0;
        hat.insert(hat.end(), state.progress.flavours[flavour].is_owned ? slips : 0, flavour);
    }
    return state.random.pick(hat);
}

int wish_percent(const State& state, const Region& region, const Customer& customer) {
    constexpr int first_day_flavours = 3;
    constexpr int in_a_heatwave = 30;
    constexpr int for_a_child = 20;
    const auto owned = std::ranges::count(state.progress.flavours, true, &Flavour::is_owned);
    int percent = region.demand;
    percent +=
        (static_cast<int>(owned) - first_day_flavours) * state.tuning.customers.wish_a_flavour;
    percent += state.buzz.occasion == Occasion::heatwave ? in_a_heatwave : 0;
    percent += customer.is_child ? for_a_child : 0;
    return percent;
}

Customer& add_customer(State& state, vec2 position, vec2 way) {
    Customer customer{.id = ++state.last_number, .position = position, .facing = way, .way = way};
    customer.looks = state.random.below(1'000'000);
    customer.is_child = state.random.percent(state.buzz.occasion == Occasion::school_out ? 90 : 20);
    customer.is_dreamy = state.random.percent(state.tuning.customers.dreamy_percent);
    draw_appetite(state, customer);
    return state.customers.emplace_back(customer);
}

void try_to_add_stroller(State& state) {
    const benday::Pose street = draw_street(state).pose;
    const float side = state.random.percent(50) ? 1 : -1;
    const vec2 way = state.random.percent(50) ? street.forward : -street.forward;
    const vec2 point = street.position + benday::right_of(street.forward) * (side * walkway_offset);
    if ((state.tick == 0 || is_out_of_sight(state, point)) && !is_left_behind(state, point)) {
        add_customer(state, point, way);
    }
}

/// They stand in a row, and arrive as soon as their block is made.
void invite_guests(State& state, const Order& party) {
    constexpr float spacing = 1.3f;
    constexpr float nearest = 50; // A block may be no further off than this when it is made.
    const Block* block = state.city.block(party.chunk);
    if (block == nullptr) {
        return;
    }
    const benday::Pose place = party_place(block->streets);
    const vec2 middle = place.position + state.city.offset_of(*block);
    const vec2 right = benday::right_of(place.forward);
    auto guests = std::ranges::count(state.customers, true, &Customer::is_guest);
    for (; guests < party.need - party.have; ++guests) {
        const float along = static_cast<float>(guests % 9 - 2) * spacing;
        const vec2 point =
            keep_clear(state, middle + right * walkway_offset + place.forward * along);
        if (state.tick > 0 && benday::within(point, driver_pose(state).position, nearest)) {
            return;
        }
        Customer& guest = add_customer(state, point, -right);
        guest.is_guest = true;
        guest.wants = true;
    }
}

bool is_gone(const State& state, const Customer& customer) {
    if (state.city.block_at(customer.position) == nullptr) {
        return true;
    }
    const bool has_a_part = customer.is_guest || customer.doing != Doing::strolling;
    return !has_a_part && is_left_behind(state, customer.position);
}

} // namespace

void renew_crowd(State& state) {
    std::erase_if(state.customers,
                  [&](const Customer& customer) { return is_gone(state, customer); });
    if (const Order* party = open_order(state, OrderKind::party)) {
        invite_guests(state, *party);
    }
    const int usual = state.tuning.customers.count;
    const int wanted = state.buzz.occasion == Occasion::school_out ? usual + usual / 3 : usual;
    const int tries = state.tick == 0 ? 10 * wanted : 1;
    for (int attempt = 0; attempt < tries && std::ssize(state.customers) < wanted; ++attempt) {
        try_to_add_stroller(state);
    }
}

void draw_appetite(State& state, Customer& customer) {
    const Block* block = state.city.block_at(customer.position);
    const Region& region = (block != nullptr ? *block : state.city.middle()).region;
    customer.favourite = draw_favourite(state, region);
    customer.wants = state.random.percent(wish_percent(state, region, customer));
}

} // namespace oddjobs::sundae_drive
