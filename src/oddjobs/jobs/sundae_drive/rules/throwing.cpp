#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rival.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::within;

/// Whether they want an ice cream, are not in the truck's queue, and have none on its way to them.
bool is_open_to_offer(const State& state, const Customer& customer) {
    return customer.wants && customer.doing != Doing::tumbling &&
           (customer.is_rivals || !is_in_queue(customer)) &&
           std::ranges::count(state.cones, customer.id, &Cone::customer) == 0;
}

/// The customer, or the rival, with the lowest rank. `rank_of` is given an id and the offset from
/// `from`, and gives nothing for one that is out of the question.
template <typename Rank>
int best_target(const State& state, vec2 from, const Rank& rank_of) {
    int best = nobody;
    float least = 0;
    const auto consider = [&](int id, vec2 position) {
        const std::optional<float> rank = rank_of(id, position - from);
        if (rank && (best == nobody || *rank < least)) {
            best = id;
            least = *rank;
        }
    };
    for (const Customer& customer : state.customers) {
        if (is_open_to_offer(state, customer)) {
            consider(customer.id, customer.position);
        }
    }
    if (state.rival && state.rival->wary_ticks == 0) {
        consider(the_rival, state.rival->body.position);
    }
    return best;
}

int walker_target(const State& state, const Walker& walker) {
    constexpr float reach = 2.6f;
    return best_target(state, walker.position, [&](int id, vec2 offset) {
        const bool is_near = id != the_rival && within(offset, {}, reach);
        return is_near ? std::optional(glm::length(offset)) : std::nullopt;
    });
}

/// With the stick at rest a thrower keeps their target, or takes the nearest that no one else has.
int roof_target(const State& state, int seat, vec2 stick) {
    constexpr float at_rest = 0.3f;
    const vec2 ahead = driver_pose(state).forward;
    const vec2 aim = ahead * stick.y + benday::right_of(ahead) * stick.x;
    const float range = state.tuning.crew.throw_range;
    return best_target(
        state, state.truck.body.position, [&](int id, vec2 offset) -> std::optional<float> {
            if (!within(offset, {}, range)) {
                return std::nullopt;
            }
            if (glm::length(aim) > at_rest) {
                return -glm::dot(benday::direction_of(offset), aim);
            }
            if (id == state.hands[seat].target) {
                return 0.0f;
            }
            const bool is_taken = std::ranges::count(state.hands, id, &Hand::target) > 0;
            return glm::length(offset) + (is_taken ? range : 0);
        });
}

/// The cannon points where the truck does.
int cannon_target(const State& state) {
    constexpr float in_sights = 0.92f; // The cosine of the widest angle.
    const benday::Vehicle& truck = state.truck.body;
    return best_target(state, truck.position, [&](int /*id*/, vec2 offset) {
        const float straightness = glm::dot(benday::direction_of(offset), truck.forward);
        const bool is_lined_up =
            straightness > in_sights && within(offset, {}, state.tuning.gadgets.cannon_range);
        return is_lined_up ? std::optional(-straightness) : std::nullopt;
    });
}

/// Someone whose favourite has sold out makes do with any other.
void give_scoop(State& state, Customer& customer, int seat, int flavour) {
    if (state.parade) {
        offer_from_perch(state, customer, seat, flavour);
    } else if (std::ranges::count(customer.order.scoops, flavour) > 0 ||
               state.progress.flavours[customer.favourite()].stock == 0) {
        sell_scoop(state, customer, seat, flavour);
    } else {
        refuse(state, customer, seat, flavour);
    }
}

void launch_cone(State& state, int seat, int flavour, int target) {
    constexpr float hang_seconds = 0.25f;
    const bool is_fired = is_driving(state, seat);
    const benday::Vehicle& truck = state.truck.body;
    const vec2 to =
        place_of_target(state, target)
            .value_or(truck.position + truck.forward * state.tuning.gadgets.cannon_range);
    const float speed = state.tuning.crew.cone_speed * (is_fired ? 2.5f : 1.0f);
    state.cones.push_back({.seat = seat,
                           .flavour = flavour,
                           .customer = target,
                           .from = truck.position,
                           .to = to,
                           .flight_ticks = benday::to_ticks(
                               glm::distance(truck.position, to) / speed + hang_seconds)});
    ++state.tally.throws;
    state.tell(is_fired ? Happening::fired : Happening::thrown, 0, seat, flavour);
}

/// The cannon loads what its target wants, or else what there is most of.
int flavour_to_offer(const State& state, int seat, const Customer* customer) {
    const auto& flavours = state.progress.flavours;
    if (!is_driving(state, seat)) {
        return state.hands[seat].flavour;
    }
    if (customer != nullptr && flavours[customer->favourite()].stock > 0) {
        return customer->favourite();
    }
    return static_cast<int>(std::ranges::max_element(flavours, {}, &Flavour::stock) -
                            flavours.begin());
}

void land_cone(State& state, const Cone& cone) {
    Customer* customer = find_customer(state, cone.customer);
    if (cone.customer == the_rival && state.rival) {
        splat_rival(state, *state.rival, cone.seat);
    } else if (customer != nullptr && customer->wants && customer->doing != Doing::tumbling) {
        give_scoop(state, *customer, cone.seat, cone.flavour);
    }
}

} // namespace

int choose_target(const State& state, int seat, vec2 stick) {
    if (state.hands[seat].is_on_roof()) {
        return roof_target(state, seat, stick);
    }
    if (state.walker) {
        return walker_target(state, *state.walker);
    }
    return state.progress.has(Gadget::cannon) && !has_stopped(state) ? cannon_target(state)
                                                                     : nobody;
}

bool is_in_throwing_range(const State& state, const Customer& customer) {
    return is_open_to_offer(state, customer) &&
           within(customer.position, state.truck.body.position, state.tuning.crew.throw_range);
}

void offer_scoop(State& state, int seat) {
    Hand& hand = state.hands[seat];
    Customer* customer = find_customer(state, hand.target);
    if (hand.busy_ticks > 0 || (hand.target == nobody && !is_driving(state, seat))) {
        return;
    }
    const int flavour = flavour_to_offer(state, seat, customer);
    int& stock = state.progress.flavours[flavour].stock;
    if (stock == 0) {
        state.tell(Happening::sold_out, 0, seat, flavour);
        return;
    }
    if (is_on_foot(state, seat) && customer != nullptr) {
        give_scoop(state, *customer, seat, flavour);
        hand.busy_ticks = state.tuning.crew.driver_serve_ticks;
    } else {
        launch_cone(state, seat, flavour, hand.target);
        hand.busy_ticks = state.tuning.crew.throw_ticks;
    }
    --stock;
    hand.target = nobody;
}

const Customer* passer_by(const State& state, float metres, std::optional<int> flavour) {
    if (has_stopped(state)) {
        return nullptr;
    }
    const Footprint truck = state.truck.body.footprint();
    const auto rank_of = [&](int id, vec2 offset) -> std::optional<float> {
        const vec2 place = truck.to_local(truck.centre + offset);
        if (id == the_rival || !within(offset, {}, metres) || place.y < 0 ||
            place.x < -2 * truck.half_size.x) {
            return std::nullopt;
        }
        const Treat& order = find_customer(state, id)->order;
        const bool is_suited = !flavour || std::ranges::count(order.scoops, *flavour) > 0;
        return is_suited ? std::optional(glm::length(offset)) : std::nullopt;
    };
    return find_customer(state, best_target(state, truck.centre, rank_of));
}

const Customer* catcher_for(const State& state, int seat) {
    const Treat& treat = state.hands.at(seat).cone.treat;
    return treat.parts() == 1
               ? passer_by(state, state.tuning.crew.throw_range, treat.scoops.front())
               : nullptr;
}

void toss_cone(State& state, int seat, const Customer& catcher) {
    launch_cone(state, seat, state.hands.at(seat).cone.treat.scoops.front(), catcher.id);
}

void fly_cones(State& state) {
    for (Cone& cone : state.cones) {
        cone.to = place_of_target(state, cone.customer).value_or(cone.to);
        if (++cone.ticks >= cone.flight_ticks) {
            land_cone(state, cone);
        }
    }
    std::erase_if(state.cones, [](const Cone& cone) { return cone.ticks >= cone.flight_ticks; });
}

std::optional<vec2> place_of_target(const State& state, int target) {
    if (target == the_rival && state.rival) {
        return state.rival->body.position;
    }
    const Customer* customer = find_customer(state, target);
    return customer != nullptr ? std::optional(customer->position) : std::nullopt;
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
