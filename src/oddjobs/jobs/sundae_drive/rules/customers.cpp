#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/mishaps.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::direction_of;
using benday::right_of;
using benday::seconds_per_tick;
using benday::to_ticks;
using benday::within;

constexpr int longest_queue = 7;

bool is_in_queue(const Customer& customer) {
    return customer.doing == Doing::queueing || customer.doing == Doing::asking;
}

/// How many stand before them, or would if they joined now.
int place_in_queue(const State& state, const Customer& customer) {
    return static_cast<int>(std::ranges::count_if(state.customers, [&](const Customer& other) {
        return is_in_queue(other) && (!is_in_queue(customer) || other.ticket < customer.ticket);
    }));
}

/// The queue runs back along the truck's side.
vec2 queue_point(const State& state, int place) {
    constexpr vec2 spacing{-1, 0.03f};
    const vec2 local = hatch_place + spacing * static_cast<float>(place);
    return keep_clear(state, state.truck.body.footprint().to_world(local));
}

bool has_truck_stopped(const State& state) {
    return glm::length(state.truck.body.velocity) < 1;
}

bool is_truck_leaving(const State& state) {
    return glm::length(state.truck.body.velocity) > 3;
}

bool hears_jingle(const State& state, const Customer& customer) {
    constexpr float seen_from = 6;
    const float reach =
        state.truck.plays_jingle ? jingle_reach(state.progress, state.tuning) : seen_from;
    return within(customer.position, state.truck.body.position, reach);
}

bool sees_walker(const State& state, const Customer& customer) {
    constexpr float reach = 7;
    return state.walker && within(customer.position, state.walker->position, reach);
}

vec2 hurry_to(const State& state, const Customer& customer, vec2 goal) {
    constexpr float easing = 6; // A second.
    const vec2 waypoint = next_waypoint(state, customer.position, goal);
    const float speed = std::min(state.tuning.customers.hurry_speed,
                                 glm::distance(customer.position, goal) * easing);
    return direction_of(waypoint - customer.position, {}) * speed;
}

/// Follows the walkway, round the corner at a junction. Those who meet keep to their right.
vec2 stroll(const State& state, Customer& customer) {
    constexpr float stride = 1.5f;
    constexpr float passing_room = 0.4f;
    const benday::StreetPoint street = state.city.nearest_street(customer.position);
    const vec2 outward = street.pose.forward;
    const bool is_inward = glm::dot(customer.way, outward) < -0.5f;
    customer.way = is_inward ? -outward : outward;

    const float side = glm::dot(customer.position - street.pose.position, right_of(outward));
    const vec2 goal = street.pose.position +
                      right_of(outward) * std::copysign(walkway_offset, side) +
                      customer.way * stride + right_of(customer.way) * passing_room;
    if (street.gap < walkway_offset - 1) {
        const float share = street.gap < kerb_offset ? 0.8f : 0.5f;
        return hurry_to(state, customer, goal) * share;
    }
    const float pace = 0.85f + static_cast<float>(customer.looks % 7) * 0.05f;
    return direction_of(goal - customer.position) * (state.tuning.customers.stroll_speed * pace);
}

/// Someone whom the driver meets on foot waits a moment for a cone, and then goes to the truck.
vec2 stroll_or_hail(State& state, Customer& customer) {
    constexpr int walker_wait = to_ticks(2.5f);
    const bool is_hungry = customer.wants && state.progress.flavours[customer.favourite].stock > 0;
    const bool hears = is_hungry && hears_jingle(state, customer);
    const bool was_hailing = customer.is_hailing;
    customer.is_hailing = hears || (is_hungry && sees_walker(state, customer));
    customer.ticks_doing = customer.is_hailing == was_hailing ? customer.ticks_doing : 0;

    if (customer.is_hailing && has_truck_stopped(state) &&
        (hears || customer.ticks_doing > walker_wait) &&
        std::ranges::count_if(state.customers, is_calling_at_truck) < longest_queue) {
        begin_doing(customer, Doing::coming);
        return {};
    }
    const bool stands = customer.is_hailing || customer.is_guest;
    if (stands && state.city.nearest_street(customer.position).gap > walkway_offset - 1) {
        return {};
    }
    return stroll(state, customer);
}

vec2 come(State& state, Customer& customer) {
    constexpr int longest_walk = to_ticks(30);
    constexpr float joins_from = 2;
    if (is_truck_leaving(state) || customer.ticks_doing > longest_walk) {
        customer.wants = is_truck_leaving(state);
        begin_doing(customer, Doing::strolling);
        return {};
    }
    const vec2 tail = queue_point(state, place_in_queue(state, customer));
    const bool is_alongside = state.truck.body.footprint().distance_to(customer.position) < 1.5f;
    if (within(customer.position, tail, joins_from) ||
        (is_alongside && customer.ticks_doing > longest_walk / 3)) {
        customer.ticket = ++state.last_number;
        begin_doing(customer, Doing::queueing);
    }
    return hurry_to(state, customer, tail);
}

void lose_patience(const State& state, Customer& customer) {
    const float haste = 0.8f + 0.1f * static_cast<float>(state.difficulty);
    const float share = customer.doing == Doing::asking ? 1 : 0.5f;
    const float loss = haste * share / static_cast<float>(state.tuning.customers.patience_ticks);
    customer.patience = std::max(customer.patience - loss, 0.0f);
}

vec2 queue(State& state, Customer& customer) {
    constexpr float asks_from = 0.7f;
    constexpr int calls_out_after = to_ticks(3); // If the hatch is against a wall.
    lose_patience(state, customer);
    const bool has_run_out = customer.patience <= 0;
    if (has_run_out || is_truck_leaving(state)) {
        customer.wants = !has_run_out || customer.is_guest;
        customer.patience = has_run_out ? 1 : customer.patience;
        begin_doing(customer, Doing::strolling);
        state.events.push_back(
            {.what = Happening::gave_up, .at = customer.position, .flavour = customer.favourite});
        return {};
    }
    const int place = place_in_queue(state, customer);
    const vec2 point = queue_point(state, place);
    if (place == 0 && customer.doing == Doing::queueing &&
        (within(customer.position, point, asks_from) || customer.ticks_doing > calls_out_after)) {
        begin_doing(customer, Doing::asking);
        state.events.push_back(
            {.what = Happening::asked, .at = customer.position, .flavour = customer.favourite});
    }
    return hurry_to(state, customer, point);
}

vec2 eat(State& state, Customer& customer) {
    constexpr int eating_ticks = to_ticks(7);
    constexpr int most_helpings = 3;
    if (customer.ticks_doing > eating_ticks) {
        draw_appetite(state, customer);
        customer.wants = state.random.percent(state.tuning.customers.seconds_percent) &&
                         customer.eaten < most_helpings;
        begin_doing(customer, Doing::strolling);
    }
    return stroll(state, customer);
}

/// The velocity that they would like.
vec2 make_up_mind(State& state, Customer& customer) {
    switch (customer.doing) {
    case Doing::strolling:
        return stroll_or_hail(state, customer);
    case Doing::coming:
        return come(state, customer);
    case Doing::queueing:
    case Doing::asking:
        return queue(state, customer);
    case Doing::eating:
        return eat(state, customer);
    case Doing::tumbling:
        break;
    }
    return {};
}

/// A sidestep from anyone too close. Those in the queue hold their ground.
vec2 elbow_room(const State& state, const Customer& customer) {
    constexpr float firmness = 6;
    vec2 push{};
    for (const Customer& other : state.customers) {
        const vec2 gap = customer.position - other.position;
        if (other.id != customer.id && within(gap, {}, 2 * person_radius)) {
            const vec2 away = direction_of(gap, {other.id < customer.id ? 1 : -1, 0});
            push += (away + right_of(away) / 2.0f) * (2 * person_radius - glm::length(gap));
        }
    }
    return is_in_queue(customer) ? vec2{} : push * firmness;
}

void turn_head(const State& state, Customer& customer) {
    constexpr float walking = 0.5f;
    constexpr float turning = 10 * seconds_per_tick;
    vec2 wanted = customer.facing;
    if (glm::length(customer.velocity) > walking) {
        wanted = direction_of(customer.velocity);
    } else if (customer.is_hailing && sees_walker(state, customer)) {
        wanted = direction_of(driver_pose(state).position - customer.position);
    } else if (customer.is_hailing || is_in_queue(customer)) {
        wanted = direction_of(state.truck.body.position - customer.position);
    }
    const vec2 aside =
        glm::dot(wanted, customer.facing) < -0.9f ? right_of(customer.facing) : wanted;
    customer.facing = direction_of(glm::mix(customer.facing, aside, turning));
}

void take_step(State& state, Customer& customer) {
    constexpr float acceleration = 25;
    const vec2 intended = make_up_mind(state, customer) + elbow_room(state, customer);
    const vec2 wanted = dodge(state, customer).value_or(intended);
    customer.velocity +=
        benday::limited(wanted - customer.velocity, acceleration * seconds_per_tick);
    customer.position += customer.velocity * seconds_per_tick;
    turn_head(state, customer);
    if (is_hit(state, customer)) {
        run_over(state, customer);
    } else {
        customer.position = keep_clear(state, customer.position);
    }
}

} // namespace

void move_customers(State& state) {
    for (Customer& customer : state.customers) {
        ++customer.ticks_doing;
        if (customer.doing == Doing::tumbling) {
            tumble(state, customer);
        } else {
            take_step(state, customer);
        }
    }
}

void begin_doing(Customer& customer, Doing doing) {
    customer.doing = doing;
    customer.ticks_doing = 0;
    customer.is_hailing = false;
}

bool is_calling_at_truck(const Customer& customer) {
    return customer.doing == Doing::coming || is_in_queue(customer);
}

const Customer* find_customer(const State& state, int id) {
    const auto found = std::ranges::find(state.customers, id, &Customer::id);
    return found == state.customers.end() ? nullptr : &*found;
}

Customer* find_customer(State& state, int id) {
    const auto found = std::ranges::find(state.customers, id, &Customer::id);
    return found == state.customers.end() ? nullptr : &*found;
}

} // namespace oddjobs::sundae_drive
