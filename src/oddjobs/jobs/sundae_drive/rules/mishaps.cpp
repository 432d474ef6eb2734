#include "oddjobs/jobs/sundae_drive/rules/mishaps.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::right_of;
using benday::seconds_per_tick;

constexpr float noticed_speed = 2;
constexpr float harmless_speed = 6;

} // namespace

std::optional<vec2> dodge(const State& state, const Customer& customer) {
    constexpr float warning_seconds = 0.9f;
    constexpr float leap_speed = 8;
    constexpr float berth = truck_half_size.y + 1.5f * person_radius;
    const benday::Vehicle& truck = state.truck.body;
    const float speed = glm::length(truck.velocity);
    // Whoever is in the road, or has an eye on the truck, looks where they are going.
    const bool is_dreaming = customer.is_dreamy && !customer.is_hailing && !customer.haunt;
    if (speed < noticed_speed ||
        (is_dreaming && state.city.nearest_street(customer.position).gap > kerb_offset + 1)) {
        return std::nullopt;
    }
    const vec2 way = truck.velocity / speed;
    const vec2 local = Footprint{truck.position, way}.to_local(customer.position);
    if (local.x < 0 || local.x > truck_half_size.x + speed * warning_seconds ||
        std::abs(local.y) > berth) {
        return std::nullopt;
    }
    const float side = local.y < 0 ? -1 : 1;
    const vec2 refuge = customer.position + right_of(way) * (side * berth - local.y);
    const bool is_walled = state.city.keep_in_bounds(refuge, 0) != refuge;
    return right_of(way) * (leap_speed * (is_walled ? -side : side));
}

bool is_hit(const State& state, const Customer& customer) {
    const benday::Vehicle& truck = state.truck.body;
    const vec2 push =
        truck.footprint().push_out(customer.position, person_radius) - customer.position;
    return state.truck.ticks_flying == 0 &&
           glm::dot(benday::direction_of(push, {}), truck.velocity) > harmless_speed;
}

void run_over(State& state, Customer& customer) {
    constexpr float sideways = 4;
    const benday::Vehicle& truck = state.truck.body;
    const float side = truck.footprint().to_local(customer.position).y < 0 ? -1 : 1;
    begin_doing(customer, Doing::tumbling);
    customer.velocity = truck.velocity * 0.9f + right_of(truck.forward) * (side * sideways);
    // High enough to be seen over the roof.
    customer.rise = 12 + glm::length(truck.velocity) / 5;
    if (!customer.is_guest) {
        leave_crowd(state, customer);
    }
    end_streak(state);

    const int fine = std::min(state.tuning.market.fine, state.progress.money);
    spend(state, fine);
    count_up(state.progress.run_over);
    count_up(state.progress.today.run_over, 1, largest_entry);
    state.events.push_back({.what = Happening::ran_over, .at = customer.position, .amount = fine});
}

void tumble(const State& state, Customer& customer) {
    constexpr float gravity = 18;
    constexpr float bounce = 0.45f;
    constexpr float scrape = 0.6f;
    constexpr int tumbling_ticks = benday::to_ticks(4);
    customer.rise -= gravity * seconds_per_tick;
    customer.height += customer.rise * seconds_per_tick;
    if (customer.height <= 0) {
        customer.height = 0;
        customer.rise *= -bounce;
        customer.velocity *= scrape;
    }
    customer.position = keep_clear(state, customer.position + customer.velocity * seconds_per_tick);
    if (customer.ticks_doing > tumbling_ticks) {
        customer.height = 0;
        customer.rise = 0;
        begin_doing(customer, Doing::strolling);
    }
}

} // namespace oddjobs::sundae_drive
