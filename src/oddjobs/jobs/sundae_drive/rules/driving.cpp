#include "oddjobs/jobs/sundae_drive/rules/driving.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"
#include "oddjobs/jobs/sundae_drive/rules/jumping.hpp"
#include "oddjobs/jobs/sundae_drive/rules/traffic.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Contact;
using benday::seconds_per_tick;
using benday::to_ticks;
using benday::Vehicle;

constexpr float bumper_radius = truck_half_size.y;

void topple_props(State& state) {
    constexpr float kept_speed = 0.9f;
    Vehicle& body = state.truck.body;
    for (const Standing& prop : props_near(state, body.position, 2 * truck_half_size.x)) {
        if (!prop.block->props[prop.index].topples() || !prop.ground.overlaps(body.footprint())) {
            continue;
        }
        const vec2 away = benday::direction_of(prop.ground.centre - body.position);
        state.fallen.push_back({.chunk = prop.block->chunk,
                                .index = prop.index,
                                .toward = benday::direction_of(body.velocity + away),
                                .tick = state.tick});
        state.events.push_back({.what = Happening::toppled,
                                .at = prop.ground.centre,
                                .seat = std::max(seat_at(state, Post::wheel), 0)});
        count_up(state.progress.today.toppled, 1, largest_entry);
        body.velocity *= kept_speed;
    }
}

/// Takes one bumper to where it would be clear. Returns how far that was.
vec2 bump(State& state, float end, vec2 clear, vec2 velocity = {}) {
    constexpr float softest_heard = 1.5f;
    Vehicle& body = state.truck.body;
    const vec2 push = clear - body.bumper(end);
    if (push == vec2{}) {
        return push;
    }
    const float closing = rebound(body, Contact{end, push, velocity}, state.tuning.truck);
    if (closing > softest_heard) {
        state.events.push_back({.what = Happening::bumped,
                                .at = clear - benday::direction_of(push) * bumper_radius,
                                .amount = static_cast<int>(closing)});
    }
    return push;
}

void bump_cars(State& state, float end) {
    const Vehicle& body = state.truck.body;
    for (Car& car : state.cars) {
        const vec2 clear = car.body.footprint().push_out(body.bumper(end), bumper_radius);
        const vec2 push = bump(state, end, clear, car.body.velocity);
        shove(car, -push);
    }
}

void bump_everything(State& state) {
    const Vehicle& body = state.truck.body;
    const std::vector<Standing> props = props_near(state, body.position, 2 * truck_half_size.x);
    for (const float end : benday::bumper_ends) {
        bump_cars(state, end);
        if (state.rival) {
            const Vehicle& van = state.rival->body;
            bump(state, end, van.footprint().push_out(body.bumper(end), bumper_radius),
                 van.velocity);
        }
        if (const std::optional<Footprint> table = party_table(state)) {
            bump(state, end, table->push_out(body.bumper(end), bumper_radius));
        }
        for (const Standing& prop : props) {
            bump(state, end, prop.ground.push_out(body.bumper(end), bumper_radius));
        }
        bump(state, end, state.city.keep_in_bounds(body.bumper(end), bumper_radius));
    }
}

void notice_being_stuck(Truck& truck, bool strains, float speed) {
    constexpr float crawl = 0.8f;
    constexpr float free_speed = 2.5f;
    constexpr int offered_from = to_ticks(1.5f);
    constexpr int most = to_ticks(6);
    if (speed > free_speed) {
        truck.stuck_ticks = 0;
    } else if (strains && speed < crawl) {
        // The offer outlasts the straining, so that there is time to let go and take it.
        truck.stuck_ticks = truck.stuck_ticks >= offered_from ? most : truck.stuck_ticks + 1;
    } else if (!strains) {
        truck.stuck_ticks = std::max(truck.stuck_ticks - 1, 0);
    }
    truck.is_stuck = truck.stuck_ticks >= offered_from;
}

void count_metres(State& state, float metres) {
    state.truck.odd_metres += metres;
    if (state.truck.odd_metres >= 1) {
        state.truck.odd_metres -= 1;
        count_up(state.progress.metres);
    }
}

/// In the air nothing steers or brakes. A hill slows a truck that is under way, or hurries it on.
void roll(State& state, const benday::Pedals& pedals) {
    constexpr float pull_of_hills = 7;
    Vehicle& body = state.truck.body;
    if (state.truck.ticks_flying > 0) {
        body.position += body.velocity * seconds_per_tick;
        return;
    }
    benday::Handling handling = state.tuning.truck;
    if (is_boosting(state)) {
        handling.top_speed = state.tuning.gadgets.turbo_speed;
        handling.acceleration *= 3;
    }
    if (!has_stopped(state) && !pedals.handbrake) {
        const float climb = glm::dot(state.city.slope(body.position), body.forward);
        body.velocity -= body.forward * (climb * pull_of_hills * seconds_per_tick);
    }
    drive(body, pedals, handling, seconds_per_tick);
}

bool is_free(const State& state, const Footprint& ground) {
    return std::ranges::none_of(
        state.cars, [&](const Car& car) { return car.body.footprint().overlaps(ground); });
}

} // namespace

void drive_truck(State& state, const benday::Pedals& pedals) {
    constexpr float skidding_slip = 2.5f;
    Truck& truck = state.truck;
    const vec2 before = truck.body.position;
    const bool is_rolling = glm::length(truck.body.velocity) > skidding_slip;
    truck.throttle = pedals.throttle;
    truck.is_braking = is_braking(truck.body, pedals) || (pedals.handbrake && is_rolling);

    roll(state, pedals);
    ride_ramps(state);
    topple_props(state);
    bump_everything(state);

    const float metres = glm::distance(before, truck.body.position);
    truck.is_skidding =
        std::abs(truck.body.slip()) > skidding_slip || (pedals.handbrake && is_rolling);
    notice_being_stuck(truck, std::abs(pedals.throttle) > 0.5f && !pedals.handbrake,
                       metres / seconds_per_tick);
    count_metres(state, metres);
}

void put_back_in_lane(State& state) {
    const Vehicle before = state.truck.body;
    const benday::Pose middle = state.city.nearest_street(before.position).pose;
    const vec2 way =
        glm::dot(middle.forward, before.forward) < 0 ? -middle.forward : middle.forward;
    Vehicle& body = state.truck.body;
    for (const float metres : {0.0f, 7.0f, -7.0f, 14.0f, -14.0f}) {
        const benday::Pose street = state.city.nearest_street(middle.position + way * metres).pose;
        const vec2 forward = glm::dot(street.forward, way) < 0 ? -street.forward : street.forward;
        body = {.position = street.position + benday::right_of(forward) * lane_offset,
                .forward = forward,
                .half_size = truck_half_size};
        if (is_free(state, body.footprint())) {
            break;
        }
    }
    state.truck.stuck_ticks = 0;
    state.truck.is_stuck = false;
    state.truck.lift = 0;
    state.truck.rise = 0;
    state.truck.ticks_flying = 0;
}

} // namespace oddjobs::sundae_drive
