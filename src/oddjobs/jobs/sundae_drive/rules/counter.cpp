#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::seconds_per_tick;

/// Dispensers are 1 apart, so a cone is always under one until it nears the customer.
constexpr float nozzle_reach = 0.5f;

/// Two at the counter start side by side.
void take_fresh_cone(const State& state, Hand& hand) {
    const int middle = state.progress.flavours_owned() / 2;
    const auto place = static_cast<float>(hand.post == Post::hatch ? middle - 1 : middle);
    hand.cone = {.place = place, .rest = place};
}

/// The briefest push moves a cone on by one dispenser, and a longer one to whichever is nearest.
void choose_rest(Build& cone, int way) {
    constexpr float as_good_as_there = 0.15f;
    const auto sign = static_cast<float>(way);
    if (way != 0) {
        const float least = way == cone.way ? sign * cone.rest
                                            : std::floor(sign * cone.place + as_good_as_there) + 1;
        cone.rest = sign * std::max(least, std::floor(sign * cone.place + 0.5f));
    }
    cone.way = way;
}

void slide_cone(const State& state, Build& cone, float slide) {
    constexpr float at_rest = 0.2f;
    constexpr float agility = 9;   // Top speeds a second.
    constexpr float settling = 11; // A second.
    const float top_speed = state.tuning.counter.speed;
    const float last = counters_end(state) - 1;
    const float furthest = cone.treat.scoops.empty() ? last : last + 1;
    choose_rest(cone, (slide >= at_rest ? 1 : 0) - (slide <= -at_rest ? 1 : 0));
    cone.rest = std::clamp(cone.rest, 0.0f, furthest);

    // The customer's hand is aimed a little past, so that the cone does reach it.
    const float gap = cone.rest + (cone.rest > last ? 0.2f : 0) - cone.place;
    const float settled = std::clamp(gap * settling, -0.6f * top_speed, 0.6f * top_speed);
    const float wanted = cone.way == 0 ? settled : slide * top_speed;
    const float most = agility * top_speed * seconds_per_tick;
    cone.speed += std::clamp(wanted - cone.speed, -most, most);
    const float unbounded = cone.place + cone.speed * seconds_per_tick;
    cone.place = std::clamp(unbounded, 0.0f, furthest);
    cone.speed = cone.place == unbounded ? cone.speed : 0;
}

/// The scoops trail behind the cone on a spring, and feel the truck's turns.
void sway_cone(State& state, int seat) {
    constexpr float stiffness = 22;
    constexpr float damping = 5;
    constexpr float tipping_turn = 9; // Metres a second, each second, that weigh as a full slide.
    Build& cone = state.hands[seat].cone;
    if (cone.treat.scoops.empty()) {
        return;
    }
    const benday::Vehicle& truck = state.truck.body;
    const float drag =
        cone.speed / state.tuning.counter.speed + truck.speed() * truck.spin / tipping_turn;
    const float wanted =
        cone.crook - drag * state.tuning.counter.leans.at(cone.treat.scoops.size() - 1);
    cone.swing += (stiffness * (wanted - cone.lean) - damping * cone.swing) * seconds_per_tick;
    cone.lean += cone.swing * seconds_per_tick;

    cone.ticks_teetering = std::abs(cone.lean) > 1 ? cone.ticks_teetering + 1 : 0;
    if (cone.ticks_teetering == 1) {
        state.tell(Happening::wobbled, 0, seat);
    } else if (cone.ticks_teetering > state.tuning.counter.teeter_ticks) {
        lose_top_scoop(state, seat, Happening::dropped);
        end_streak(state);
    }
}

void pull_lever(State& state, int seat) {
    constexpr float crookedness = 0.5f;
    Build& cone = state.hands[seat].cone;
    const std::vector<Dispenser> dispensers = dispensers_of(state);
    const auto index = static_cast<int>(std::floor(cone.place + nozzle_reach));
    if (index >= std::ssize(dispensers) || cone.treat.topping != Topping::none) {
        return;
    }
    const Dispenser dispenser = dispensers[index];
    if (dispenser.flavour == nobody) {
        if (!cone.treat.scoops.empty()) {
            cone.treat.topping = dispenser.topping;
            state.tell(Happening::topped, 0, seat);
        }
        return;
    }
    int& stock = state.progress.flavours.at(dispenser.flavour).stock;
    if (stock == 0) {
        state.tell(Happening::sold_out, 0, seat, dispenser.flavour);
    } else if (std::ssize(cone.treat.scoops) < range_of(state.progress, state.tuning).scoops) {
        --stock;
        cone.treat.scoops.push_back(dispenser.flavour);
        cone.crook += (static_cast<float>(index) - cone.place) * crookedness;
        state.tell(Happening::scooped, 0, seat, dispenser.flavour);
    }
}

/// The way to be rid of a mistake, at the price of a cold head.
void eat_cone(State& state, int seat) {
    Hand& hand = state.hands[seat];
    if (!hand.cone.treat.scoops.empty()) {
        state.tell(Happening::ate, 0, seat, hand.cone.treat.scoops.back());
        hand.cone = {.place = hand.cone.place, .rest = hand.cone.rest};
        hand.busy_ticks = benday::to_ticks(0.7f);
    }
}

/// The cone goes to the seat's own customer, or to the other who is asking if it suits only them.
/// Under way it is tossed to a passer-by.
void hand_over(State& state, int seat) {
    Hand& hand = state.hands[seat];
    Customer* taker = find_customer(state, hand.target);
    for (Customer& other : state.customers) {
        const bool is_suited = taker != nullptr && hand.cone.treat.matches(taker->order);
        if (!is_suited && is_asking_truck(other) && hand.cone.treat.matches(other.order)) {
            taker = &other;
        }
    }
    const Customer* catcher = taker == nullptr ? catcher_for(state, seat) : nullptr;
    if (catcher != nullptr) {
        toss_cone(state, seat, *catcher);
    } else if (taker == nullptr) {
        // With nobody there, it waits under the last dispenser.
        hand.cone.rest = counters_end(state) - 1;
        return;
    } else if (hand.cone.treat.matches(taker->order)) {
        sell_order(state, *taker, seat);
    } else {
        refuse(state, *taker, seat, hand.cone.treat.scoops.back());
        end_streak(state);
    }
    const Tuning::Crew& crew = state.tuning.crew;
    hand.busy_ticks = hand.post == Post::wheel ? crew.driver_serve_ticks : crew.hatch_serve_ticks;
    take_fresh_cone(state, hand);
}

/// Two loaded cones that pass each other fast are jostled.
void jostle(State& state, int seat, float before) {
    constexpr float kick = 0.28f;
    Build& cone = state.hands[seat].cone;
    for (Hand& other : state.hands) {
        const bool has_passed = (before - other.cone.place) * (cone.place - other.cone.place) < 0;
        if (has_passed && other.is_at_counter && !other.cone.treat.scoops.empty() &&
            !cone.treat.scoops.empty()) {
            const float closing = cone.speed - other.cone.speed;
            other.cone.swing += kick * closing;
            cone.swing -= kick * closing;
        }
    }
}

} // namespace

std::vector<Dispenser> dispensers_of(const State& state) {
    std::vector<Dispenser> row;
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        if (state.progress.flavours[flavour].is_owned) {
            row.push_back({.flavour = flavour});
        }
    }
    if (range_of(state.progress, state.tuning).has_toppings) {
        for (const Topping topping : {Topping::sprinkles, Topping::wafer, Topping::cherry}) {
            row.push_back({.topping = topping});
        }
    }
    return row;
}

int next_dispenser(std::span<const Dispenser> row, const Treat& rest) {
    const auto found = std::ranges::find_if(row, [&](const Dispenser& dispenser) {
        return rest.scoops.empty()
                   ? dispenser.flavour == nobody && dispenser.topping == rest.topping
                   : std::ranges::count(rest.scoops, dispenser.flavour) > 0;
    });
    return static_cast<int>(found - row.begin());
}

float counters_end(const State& state) {
    return static_cast<float>(dispensers_of(state).size());
}

void put_cone_back(State& state, Hand& hand) {
    for (const int flavour : hand.cone.treat.scoops) {
        count_up(state.progress.flavours.at(flavour).stock, 1, most_stock);
    }
    take_fresh_cone(state, hand);
}

void work_counter(State& state, int seat, float slide, benday::Buttons pressed) {
    Hand& hand = state.hands[seat];
    hand.is_juggling = hand.held.has(Button::dash) && hand.cone.treat.scoops.empty();
    const bool is_free = hand.busy_ticks == 0 && !hand.is_juggling;
    const float before = hand.cone.place;
    slide_cone(state, hand.cone, is_free ? slide : 0);
    jostle(state, seat, before);
    sway_cone(state, seat);
    if (!hand.is_juggling && pressed.has(Button::use)) {
        pull_lever(state, seat);
    }
    if (is_free && pressed.has(Button::attack)) {
        eat_cone(state, seat);
    }
    if (!hand.cone.treat.scoops.empty() && hand.cone.place >= counters_end(state)) {
        hand_over(state, seat);
    }
}

void share_out_orders(State& state) {
    for (Hand& hand : state.hands) {
        const Customer* own = find_customer(state, hand.target);
        if (hand.is_at_counter && (hand.is_juggling || own == nullptr || !is_asking_truck(*own))) {
            hand.target = nobody;
        }
    }
    for (Hand& hand : state.hands) {
        if (!hand.is_at_counter || hand.is_juggling) {
            continue;
        }
        Customer* own = find_customer(state, hand.target);
        for (Customer& other : state.customers) {
            const bool is_free = is_asking_truck(other) &&
                                 std::ranges::count(state.hands, other.id, &Hand::target) == 0;
            if (hand.target == nobody && is_free &&
                (own == nullptr || other.ticket < own->ticket)) {
                own = &other;
            }
        }
        if (own != nullptr) {
            hand.target = own->id;
            ++own->ticks_attended;
        }
    }
}

void lose_top_scoop(State& state, int seat, Happening how) {
    Build& cone = state.hands[seat].cone;
    state.tell(how, cone.lean < 0 ? -1 : 1, seat, cone.treat.scoops.back());
    cone.treat.scoops.pop_back();
    cone = {.treat = {cone.treat.scoops},
            .place = cone.place,
            .speed = cone.speed,
            .way = cone.way,
            .rest = cone.rest};
    count_up(state.progress.today.dropped, 1, largest_entry);
    ++state.tally.dropped;
}

} // namespace oddjobs::sundae_drive
