#include "oddjobs/jobs/sundae_drive/rules/jumping.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/stunts.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

using benday::seconds_per_tick;

/// Whichever lies under a point, and the point in its block.
std::pair<const Jump*, vec2> jump_at(const Neighbourhood& city, vec2 point) {
    if (const Block* block = city.block_at(point)) {
        const vec2 local = point - city.offset_of(*block);
        for (const Jump& jump : block->jumps) {
            if (jump.ground.grown(1).contains(local)) {
                return {&jump, local};
            }
        }
    }
    return {nullptr, {}};
}

bool is_over_water(const State& state) {
    const auto [jump, local] = jump_at(state.city, state.truck.body.position);
    return jump != nullptr && jump->is_wet(local);
}

void land(State& state) {
    constexpr int real_flight = benday::to_ticks(0.6f);
    constexpr float kick = 1.15f;
    Truck& truck = state.truck;
    if (truck.ticks_flying >= real_flight && !is_over_water(state)) {
        state.tell(Happening::landed, static_cast<int>(-truck.rise));
        truck.body.velocity *= kick;
        ++state.tally.jumps;
        if (pull_off_stunt(state, Happening::cleared_jump)) {
            advance_order(state, OrderKind::jumps);
        }
    }
    truck.ticks_flying = 0;
}

void wade(State& state) {
    constexpr float wading_speed = 3;
    Truck& truck = state.truck;
    const bool was_wet =
        std::exchange(truck.is_wet, truck.ticks_flying == 0 && is_over_water(state));
    if (truck.is_wet) {
        truck.body.velocity = benday::limited(truck.body.velocity, wading_speed);
    }
    if (truck.is_wet && !was_wet) {
        state.tell(Happening::splashed);
    }
}

} // namespace

void ride_ramps(State& state) {
    constexpr float gravity = 9.5f;
    constexpr float steepest_launch = 0.25f; // The slope of a ramp's long side.
    constexpr float off_the_ground = 0.2f;
    constexpr float leaping_rise = 1.5f;
    Truck& truck = state.truck;
    const float floor = ramp_height(state.city, truck.body.position);
    const float before = truck.lift;
    truck.rise -= gravity * seconds_per_tick;
    truck.lift += truck.rise * seconds_per_tick;
    if (truck.lift <= floor) {
        land(state);
        truck.lift = floor;
        truck.rise = std::clamp((floor - before) / seconds_per_tick, 0.0f,
                                steepest_launch * glm::length(truck.body.velocity));
    } else if (truck.ticks_flying > 0 || truck.lift > floor + off_the_ground) {
        if (truck.ticks_flying == 0 && truck.rise > leaping_rise) {
            state.tell(Happening::jumped);
        }
        ++truck.ticks_flying;
    }
    wade(state);
}

float ramp_height(const Neighbourhood& city, vec2 point) {
    const auto [jump, local] = jump_at(city, point);
    return jump != nullptr ? jump->height(local) : 0;
}

} // namespace oddjobs::sundae_drive
