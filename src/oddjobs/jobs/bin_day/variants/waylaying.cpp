#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {

bool is_truck_before(const World& world, const Footprint& strip, float metres) {
    const benday::Pose truck = world.truck.pose;
    const vec2 nose = strip.to_local(truck.position + truck.forward * (truck_size.x / 2));
    const float gap = std::abs(nose.x) - strip.half_size.x;
    return std::abs(nose.y) < strip.half_size.y && gap > 0 && gap < metres &&
           nose.x * glm::dot(truck.forward, strip.forward) < 0;
}

void hold_truck(World& world, float pace) {
    world.conditions.truck_pace = std::min(world.conditions.truck_pace, pace);
}

void lose_bin(State& state, int seat) {
    const int index = state.world.crew[seat].holding;
    if (index != none && state.world.loads[index].kind == LoadKind::bin) {
        Load& bin = state.world.loads[index];
        release_carriers(state.world, bin);
        destroy_bin(state, bin);
    }
}

void run_down(State& state, const Footprint& vehicle) {
    const auto aside_of = [&](vec2 place) {
        return benday::right_of(vehicle.forward) * std::copysign(1.0f, vehicle.to_local(place).y);
    };
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        const vec2 position = state.world.crew[seat].position;
        if (vehicle.distance_to(position) < worker_radius + 0.1f &&
            can_be_knocked_over(state, seat)) {
            lose_bin(state, seat);
            knock_over(state, seat, aside_of(position), Happening::run_over);
        }
    }
    for (Load& load : state.world.loads) {
        if (load.is_waiting_bin() && vehicle.distance_to(load.position) < load_radius / 2) {
            const float depth = vehicle.half_size.y - std::abs(vehicle.to_local(load.position).y);
            load.position += aside_of(load.position) * (depth + 2 * load_radius);
            come_to_rest(state, load, load.state == LoadState::standing);
        }
    }
}

int whacker_near(const State& state, vec2 place, float further) {
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        const Worker& worker = state.world.crew[seat];
        const float metres = whack_reach(*state.level, seat) + further;
        if (worker.has_just_begun(Doing::whacking, state.world.clock) &&
            benday::within(worker.position, place, metres)) {
            return seat;
        }
    }
    return none;
}

} // namespace oddjobs::bin_day
