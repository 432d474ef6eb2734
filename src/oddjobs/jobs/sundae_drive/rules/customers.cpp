#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/mishaps.hpp"
#include "oddjobs/jobs/sundae_drive/rules/queues.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::direction_of;
using benday::right_of;
using benday::seconds_per_tick;
using benday::to_ticks;
using benday::within;

bool sees_walker(const State& state, const Customer& customer) {
    constexpr float reach = 7;
    return state.walker && within(customer.position, state.walker->position, reach);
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

/// Back to their place at a site, or on along the pavement.
vec2 go_about(const State& state, Customer& customer) {
    constexpr float near_enough = 0.5f;
    if (!customer.haunt) {
        return stroll(state, customer);
    }
    const vec2 place =
        offset_between(state.city.origin(), customer.haunt->chunk) + customer.haunt->at;
    return within(customer.position, place, near_enough) ? vec2{}
                                                         : hurry_to(state, customer, place) / 2.0f;
}

vec2 stroll_or_hail(State& state, Customer& customer) {
    customer.is_hailing = customer.wants && state.progress.has_stock() &&
                          (hears_truck(state, customer) || sees_walker(state, customer));
    if (customer.wants && !customer.is_afloat() && answer_call(state, customer)) {
        return {};
    }
    if (customer.is_hailing && !customer.haunt &&
        state.city.nearest_street(customer.position).gap > walkway_offset - 1) {
        return {};
    }
    return go_about(state, customer);
}

vec2 eat(State& state, Customer& customer) {
    constexpr int eating_ticks = to_ticks(9);
    constexpr int most_helpings = 3;
    if (customer.ticks_doing > eating_ticks) {
        if (!customer.haunt && customer.eaten < most_helpings) {
            draw_order(state, customer);
            customer.wants = state.random.percent(state.tuning.customers.seconds_percent);
        }
        begin_doing(customer, Doing::strolling);
    }
    return go_about(state, customer);
}

/// The velocity that they would like.
vec2 make_up_mind(State& state, Customer& customer) {
    if (is_calling(customer)) {
        return call_at_van(state, customer);
    }
    return customer.doing == Doing::eating ? eat(state, customer) : stroll_or_hail(state, customer);
}

/// A sidestep from anyone too close. Those in a queue give way only to each other.
vec2 elbow_room(const State& state, const Customer& customer) {
    constexpr float firmness = 9;
    constexpr float apart = 1.15f;
    vec2 push{};
    for (const Customer& other : state.customers) {
        const vec2 gap = customer.position - other.position;
        if (within(gap, {}, apart) && other.id != customer.id &&
            (!is_in_queue(customer) || is_in_queue(other))) {
            const vec2 away = direction_of(gap, {other.id < customer.id ? 1 : -1, 0});
            push += (away + right_of(away) / 2.0f) * (apart - glm::length(gap));
        }
    }
    return push * firmness;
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
        const benday::Vehicle& van =
            customer.is_rivals && state.rival ? state.rival->body : state.truck.body;
        wanted = direction_of(van.footprint().to_world({-2, 1}) - customer.position);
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
    } else if (!customer.is_afloat() &&
               (customer.velocity != vec2{} ||
                within(customer.position, state.truck.body.position, 2 * truck_half_size.x))) {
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
    customer.is_rivals = customer.is_rivals && is_calling(customer);
}

bool is_in_queue(const Customer& customer) {
    return customer.doing == Doing::queueing || customer.doing == Doing::asking;
}

bool is_calling(const Customer& customer) {
    return customer.doing == Doing::coming || is_in_queue(customer);
}

bool is_calling_at_truck(const Customer& customer) {
    return is_calling(customer) && !customer.is_rivals;
}

bool is_asking_truck(const Customer& customer) {
    return customer.doing == Doing::asking && !customer.is_rivals;
}

vec2 hurry_to(const State& state, const Customer& customer, vec2 goal) {
    constexpr float easing = 6; // A second.
    const vec2 waypoint = next_waypoint(state, customer.position, goal);
    const float speed = std::min(state.tuning.customers.hurry_speed,
                                 glm::distance(customer.position, goal) * easing);
    return direction_of(waypoint - customer.position, {}) * speed;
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
