#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"

#include "oddjobs/jobs/sundae_drive/rules/market.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

/// What a crowd tends to order.
struct Taste {
    int another_scoop = 0; ///< The percentage who ask for one more, each time.
    int topping = 0;       ///< The percentage who ask for one.
};

Taste taste_of(std::optional<Site> site) {
    // In the order of `Site`.
    constexpr std::array tastes{Taste{50, 30}, Taste{75, 20}, Taste{50, 30},
                                Taste{55, 45}, Taste{15, 75}, Taste{65, 80}};
    return site ? tastes.at(static_cast<std::size_t>(*site)) : Taste{25, 20};
}

const Region& region_under(const State& state, const Customer& customer) {
    const Block* block = state.city.block_at(customer.position);
    return (block != nullptr ? *block : state.city.middle()).region;
}

int draw_scoop(State& state, const Region& region) {
    std::vector<int> hat;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        hat.insert(hat.end(), liking_for(state, region, flavour), flavour);
    }
    return state.random.pick(hat);
}

/// Most passers-by have somewhere else to be.
int wish_percent(const State& state, const Customer& customer) {
    constexpr int passing_share = 7;
    constexpr int in_a_heatwave = 25;
    constexpr int for_a_child = 10;

    int percent = region_under(state, customer).demand / passing_share;
    percent += (state.progress.flavours_owned() - first_flavour_count) *
               state.tuning.customers.wish_a_flavour;
    percent += state.buzz.occasion == Occasion::heatwave ? in_a_heatwave : 0;
    percent += customer.is_child ? for_a_child : 0;
    return percent;
}

} // namespace

void draw_order(State& state, Customer& customer) {
    if (customer.regular != nobody) {
        customer.order = regular_of(customer.regular).usual;
        return;
    }
    const Region& region = region_under(state, customer);
    const Range range = customer.is_afloat() ? Range{} : range_of(state.progress, state.tuning);
    const Taste taste =
        taste_of(customer.haunt ? std::optional(customer.haunt->site) : std::nullopt);
    customer.order = {{draw_scoop(state, region)}};
    while (std::ssize(customer.order.scoops) < range.scoops &&
           state.random.percent(taste.another_scoop)) {
        customer.order.scoops.push_back(draw_scoop(state, region));
    }
    std::ranges::sort(customer.order.scoops);
    if (range.has_toppings && state.random.percent(taste.topping)) {
        customer.order.topping =
            static_cast<Topping>(state.random.between(1, topping_names.size() - 1));
    }
}

void draw_appetite(State& state, Customer& customer) {
    draw_order(state, customer);
    customer.wants = state.random.percent(wish_percent(state, customer));
}

bool make_do(const State& state, Treat& order) {
    std::array<int, flavour_count> left{};
    std::ranges::transform(state.progress.flavours, left.begin(), &Flavour::stock);
    for (const Hand& hand : state.hands) {
        for (const int flavour : hand.cone.treat.scoops) {
            ++left.at(flavour);
        }
    }
    std::vector<int> scoops;
    for (const int wanted : order.scoops) {
        const auto fullest = static_cast<int>(std::ranges::max_element(left) - left.begin());
        if (const int flavour = left.at(wanted) > 0 ? wanted : fullest; left.at(flavour) > 0) {
            --left.at(flavour);
            scoops.push_back(flavour);
        }
    }
    if (scoops.empty()) {
        return false;
    }
    order.scoops = std::move(scoops);
    return true;
}

int usual_scoops(const State& state, Site site) {
    int tenths = 0;
    int percent = 100;
    for (int scoop = 0; scoop < range_of(state.progress, state.tuning).scoops; ++scoop) {
        tenths += percent / 10;
        percent = percent * taste_of(site).another_scoop / 100;
    }
    return tenths;
}

} // namespace oddjobs::sundae_drive
