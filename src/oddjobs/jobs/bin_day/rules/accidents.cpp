#include "oddjobs/jobs/bin_day/rules/accidents.hpp"

#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::direction_of;
using benday::within;

constexpr float sprawling_speed = 7;

void floor_worker(State& state, int seat, Doing doing, vec2 velocity, Happening how) {
    const Tuning::Accidents& tuning = state.tuning().accidents;
    Worker& worker = state.world.crew[seat];
    put_down(state, seat, true);
    start_doing(state, seat, doing, tuning.tumble_ticks);
    worker.dash = {};
    worker.velocity = velocity;
    worker.steady_until = worker.busy.end + tuning.immunity_ticks;
    ++state.world.tally.accidents.at(seat);
    state.announce({how, worker.position, seat});
}

bool is_slippery(const World& world, vec2 place) {
    // A puddle takes a moment to spread, which is its warning.
    constexpr int spreading_ticks = benday::to_ticks(0.7f);
    const auto wets = [&](const Puddle& puddle) {
        return world.clock >= puddle.drying.start + spreading_ticks &&
               within(place, puddle.position, puddle.radius);
    };
    return std::ranges::any_of(world.puddles, wets) || is_in(world, ZoneKind::slippery, place);
}

void mind_footing(State& state, int seat) {
    constexpr float slipping_speed = 3.9f;
    const Worker& worker = state.world.crew[seat];
    if (glm::length(worker.velocity) > slipping_speed &&
        is_slippery(state.world, worker.position)) {
        const vec2 way = direction_of(worker.velocity);
        if (can_be_knocked_over(state, seat)) {
            let_fly(state, seat, way);
            knock_over(state, seat, way, Happening::slipped);
        }
    }
}

void dash_into_mates(State& state, int seat) {
    constexpr float touching = 2 * worker_radius + 0.15f;
    const Worker& worker = state.world.crew[seat];
    for (int mate = 0; mate < std::ssize(state.world.crew); ++mate) {
        const vec2 offset = state.world.crew[mate].position - worker.position;
        if (mate != seat && within(offset, {}, touching) && glm::dot(offset, worker.facing) > 0) {
            bowl_over(state, mate, direction_of(offset));
        }
    }
}

/// The truck toots at whoever is in its way, and flattens whoever stays there.
void mind_nose(State& state, int seat) {
    constexpr float least_speed = 1;
    constexpr float warns_within = 3.5f;
    constexpr float touching = worker_radius + 0.05f;
    constexpr int between_toots = benday::to_ticks(3);
    Truck& truck = state.world.truck;
    const Footprint body = truck_body(truck.pose);
    const vec2 local = body.to_local(state.world.crew[seat].position);
    const float gap = local.x - body.half_size.x;
    if (truck.speed < least_speed || gap < 0 || std::abs(local.y) > body.half_size.y ||
        !can_be_knocked_over(state, seat)) {
        return;
    }
    if (gap < touching) {
        const vec2 aside = benday::right_of(body.forward) * std::copysign(1.0f, local.y);
        floor_worker(state, seat, Doing::flattened, aside * sprawling_speed, Happening::flattened);
    } else if (gap < warns_within && state.world.clock >= truck.toots_at) {
        truck.toots_at = state.world.clock + between_toots;
        state.announce({Happening::tooted, cab_of(truck.pose)});
    }
}

} // namespace

bool can_be_knocked_over(const State& state, int seat) {
    const Worker& worker = state.world.crew[seat];
    return worker.is_up() && state.world.clock >= worker.steady_until;
}

bool knock_over(State& state, int seat, vec2 way, Happening how) {
    if (!can_be_knocked_over(state, seat)) {
        return false;
    }
    floor_worker(state, seat, Doing::tumbling, way * sprawling_speed, how);
    return true;
}

void knock_over_all_near(State& state, vec2 centre, float radius, Happening how) {
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        const vec2 position = state.world.crew[seat].position;
        if (within(position, centre, radius)) {
            knock_over(state, seat, direction_of(position - centre), how);
        }
    }
}

void bowl_over(State& state, int seat, vec2 way) {
    if (state.level->extras.has_accidents) {
        knock_over(state, seat, way, Happening::bowled);
    }
}

void swing_at_mates(State& state, int seat) {
    constexpr float swing_reach = 2.2f;
    constexpr float in_front = 0.5f; ///< The cosine of 60°.
    const Worker& worker = state.world.crew[seat];
    const float metres = swing_reach + extra_whack_reach(*state.level, seat);
    for (int mate = 0; mate < std::ssize(state.world.crew); ++mate) {
        const vec2 place = state.world.crew[mate].position;
        if (mate != seat && is_in_cone(worker.pose(), metres, in_front, place)) {
            bowl_over(state, mate, direction_of(place - worker.position));
        }
    }
}

void leave_puddle(State& state, vec2 position, bool is_slops) {
    constexpr float radius = 1.1f;
    if (state.level->extras.has_accidents) {
        state.world.puddles.push_back(
            {position, radius, state.timer(state.tuning().accidents.puddle_ticks), is_slops});
    }
}

void have_accidents(State& state) {
    World& world = state.world;
    std::erase_if(world.puddles,
                  [&](const Puddle& puddle) { return !puddle.drying.is_running(world.clock); });
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        mind_footing(state, seat);
        if (world.crew[seat].dash.is_running(world.clock)) {
            dash_into_mates(state, seat);
        }
        if (state.level->extras.has_accidents) {
            mind_nose(state, seat);
        }
    }
}

} // namespace oddjobs::bin_day
