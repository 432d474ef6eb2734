#include "oddjobs/jobs/sundae_drive/rules/serving.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::within;

/// Whether they want an ice cream, and none is on its way to them.
bool is_open_to_offer(const State& state, const Customer& customer) {
    return customer.wants && customer.doing != Doing::tumbling &&
           std::ranges::count(state.cones, customer.id, &Cone::customer) == 0;
}

/// The one with the lowest rank. Those with none are left out.
template <typename Rank>
int best_customer(const State& state, const Rank& rank_of) {
    int best = nobody;
    float least = 0;
    for (const Customer& customer : state.customers) {
        const std::optional<float> rank =
            is_open_to_offer(state, customer) ? rank_of(customer) : std::nullopt;
        if (rank && (best == nobody || *rank < least)) {
            best = customer.id;
            least = *rank;
        }
    }
    return best;
}

int hatch_target(const State& state) {
    return best_customer(state, [](const Customer& customer) {
        return customer.doing == Doing::asking ? std::optional(0.0f) : std::nullopt;
    });
}

int walker_target(const State& state, const Walker& walker) {
    constexpr float reach = 2.6f;
    return best_customer(state, [&](const Customer& customer) {
        const float gap = glm::distance(customer.position, walker.position);
        return gap < reach ? std::optional(gap) : std::nullopt;
    });
}

/// With the stick at rest a thrower keeps their target, or takes the nearest that no one else has.
int roof_target(const State& state, int seat, vec2 stick) {
    constexpr float at_rest = 0.3f;
    const vec2 ahead = driver_pose(state).forward;
    const vec2 aim = ahead * stick.y + benday::right_of(ahead) * stick.x;
    return best_customer(state, [&](const Customer& customer) -> std::optional<float> {
        if (!is_in_throwing_range(state, customer)) {
            return std::nullopt;
        }
        const vec2 offset = customer.position - state.truck.body.position;
        if (glm::length(aim) > at_rest) {
            return -glm::dot(benday::direction_of(offset), aim);
        }
        if (customer.id == state.hands[seat].target) {
            return 0.0f;
        }
        const bool is_taken = std::ranges::count(state.hands, customer.id, &Hand::target) > 0;
        return glm::length(offset) + (is_taken ? state.tuning.crew.throw_range : 0);
    });
}

/// Someone whose favourite has sold out makes do with any other.
bool accepts(const State& state, const Customer& customer, int flavour) {
    return flavour == customer.favourite || state.progress.flavours[customer.favourite].stock == 0;
}

void refuse(State& state, Customer& customer, int seat, int flavour) {
    constexpr float annoyance = 0.25f;
    customer.patience = std::max(customer.patience - annoyance, 0.0f);
    state.events.push_back({Happening::wrong_flavour, customer.position, seat, flavour});
}

void tip(State& state, const Customer& customer, int seat) {
    const float delight = 2 * customer.patience - 1;
    const int most_cents = price_now(state, customer.favourite) * state.tuning.market.tip_percent;
    const int dollars =
        static_cast<int>(std::lround(static_cast<float>(most_cents) * delight / 100));
    if (dollars > 0) {
        count_up(state.progress.money, dollars);
        ++state.tally.tips;
        state.events.push_back(
            {Happening::tipped, customer.position, seat, customer.favourite, dollars});
        advance_order(state, OrderKind::rush);
    }
}

/// The scoop has already left the freezer.
void sell(State& state, Customer& customer, int seat, int flavour) {
    const int price = price_now(state, flavour);
    count_up(state.progress.money, price);
    count_up(state.progress.sold);
    ++state.tally.sold_by.at(seat);
    state.events.push_back({Happening::served, customer.position, seat, flavour, price});
    if (seat >= first_roof_seat) {
        advance_order(state, OrderKind::throws);
    } else if (flavour == customer.favourite) {
        tip(state, customer, seat);
    }
    if (customer.is_guest) {
        advance_order(state, OrderKind::party);
    }
    spread_flavour(state, flavour);
    lower_price(state, flavour);

    begin_doing(customer, Doing::eating);
    ++customer.eaten;
    customer.holds = flavour;
    customer.wants = false;
    customer.is_guest = false;
    customer.patience = 1;
}

void throw_cone(State& state, int seat, const Customer& customer) {
    constexpr float hang_seconds = 0.25f;
    const vec2 roof = state.truck.body.position;
    const float seconds = glm::distance(roof, customer.position) / state.tuning.crew.cone_speed;
    const int flavour = state.hands[seat].flavour;
    state.cones.push_back({.seat = seat,
                           .flavour = flavour,
                           .customer = customer.id,
                           .from = roof,
                           .to = customer.position,
                           .flight_ticks = benday::to_ticks(seconds + hang_seconds)});
    ++state.tally.throws;
    state.events.push_back({Happening::thrown, roof, seat, flavour});
}

int busy_ticks_of(const Tuning::Crew& crew, int seat) {
    if (seat == driver_seat) {
        return crew.driver_serve_ticks;
    }
    return seat == hatch_seat ? crew.hatch_serve_ticks : crew.throw_ticks;
}

} // namespace

int choose_target(const State& state, int seat, vec2 stick) {
    if (seat >= first_roof_seat) {
        return roof_target(state, seat, stick);
    }
    if (seat == driver_seat && state.walker) {
        return walker_target(state, *state.walker);
    }
    return hatch_target(state);
}

bool is_in_throwing_range(const State& state, const Customer& customer) {
    constexpr float too_near = 4;
    const vec2 roof = state.truck.body.position;
    return (customer.doing == Doing::strolling || customer.doing == Doing::coming) &&
           is_open_to_offer(state, customer) && !within(customer.position, roof, too_near) &&
           within(customer.position, roof, state.tuning.crew.throw_range);
}

void serve(State& state, int seat) {
    Hand& hand = state.hands[seat];
    Customer* customer = find_customer(state, hand.target);
    if (customer == nullptr || hand.busy_ticks > 0) {
        return;
    }
    int& stock = state.progress.flavours[hand.flavour].stock;
    if (stock == 0) {
        state.events.push_back({Happening::sold_out, customer->position, seat, hand.flavour});
        return;
    }
    if (seat >= first_roof_seat) {
        throw_cone(state, seat, *customer);
    } else if (accepts(state, *customer, hand.flavour)) {
        sell(state, *customer, seat, hand.flavour);
    } else {
        refuse(state, *customer, seat, hand.flavour);
        return;
    }
    --stock;
    hand.busy_ticks = busy_ticks_of(state.tuning.crew, seat);
    hand.target = nobody;
}

void fly_cones(State& state) {
    for (Cone& cone : state.cones) {
        Customer* customer = find_customer(state, cone.customer);
        ++cone.ticks;
        if (customer == nullptr || customer->doing == Doing::tumbling) {
            continue;
        }
        cone.to = customer->position;
        if (cone.ticks < cone.flight_ticks) {
            continue;
        }
        if (accepts(state, *customer, cone.flavour)) {
            sell(state, *customer, cone.seat, cone.flavour);
        } else {
            refuse(state, *customer, cone.seat, cone.flavour);
        }
    }
    std::erase_if(state.cones, [](const Cone& cone) { return cone.ticks >= cone.flight_ticks; });
}

void choose_flavour(State& state, int seat, int flavour) {
    Hand& hand = state.hands[seat];
    if (state.progress.flavours[flavour].is_owned && flavour != hand.flavour) {
        hand.flavour = flavour;
        state.events.push_back({Happening::chose, state.truck.body.position, seat, flavour});
    }
}

int flavour_beside(const Progress& progress, int flavour, int step) {
    for (int steps = 1; steps < flavour_count; ++steps) {
        const int next = (flavour + step * steps + flavour_count) % flavour_count;
        if (progress.flavours[next].is_owned) {
            return next;
        }
    }
    return flavour;
}

} // namespace oddjobs::sundae_drive
