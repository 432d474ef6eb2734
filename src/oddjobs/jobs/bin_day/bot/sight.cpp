#include "oddjobs/jobs/bin_day/bot/sight.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

Hands hands_with(const Load& load) {
    if (load.kind == LoadKind::bucket) {
        return load.full ? Hands::water : Hands::empty_bucket;
    }
    return load.kind == LoadKind::bin ? Hands::bin : Hands::skip;
}

} // namespace

Body body_of(const World& world, int seat) {
    const Worker& worker = world.crew[seat];
    Body body{.position = worker.position, .velocity = worker.velocity, .doing = worker.doing};
    if (const Load* load = load_held(world, seat)) {
        body.hands = hands_with(*load);
        body.load_position = load->position;
        body.load_was_passed = load->was_passed;
        body.is_hauling = load->kind == LoadKind::skip && load->state == LoadState::carried;
    }
    return body;
}

void Sight::look(const State& state) {
    const World& world = state.world;
    clock = world.clock;
    truck = world.truck.pose;
    truck_speed = world.truck.speed;
    leg = world.truck.plan.route()[world.truck.leg];
    fork = next_fork(state.town().roads, world.truck);
    can_halt = bin_day::can_halt(world);
    standings = bin_day::standings(state);

    crew.clear();
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        crew.push_back(body_of(world, seat));
    }

    const Footprint area = play_area(truck);
    work.clear();
    spots_left.assign(state.level->spots.size(), false);
    const auto notice = [&](const Seen& seen, bool is_out) {
        spots_left[seen.id] = true;
        if (is_out && area.contains(seen.position)) {
            work.push_back(seen);
        }
    };
    for (const Load& load : world.loads) {
        const bool waits = load.state == LoadState::standing || load.state == LoadState::spilled;
        if (waits && load.kind == LoadKind::bin) {
            notice({.id = load.spot,
                    .position = load.position,
                    .is_spilled = load.state == LoadState::spilled},
                   true);
        } else if (waits && load.kind == LoadKind::skip) {
            const auto free_ends = static_cast<int>(std::ranges::count(load.carriers, none));
            notice({Work::skip, load.spot, load.position, {}, free_ends}, true);
        }
    }
    for (const Fire& fire : world.fires) {
        if (fire.state != FireState::out) {
            notice({Work::fire, fire.spot, fire.position, {}, fire.size},
                   fire.state == FireState::burning);
        }
    }
    for (const Raccoon& raccoon : world.raccoons) {
        if (raccoon.health > 0) {
            notice({Work::pest, raccoon.spot, raccoon.position, raccoon.velocity},
                   raccoon.is_at_large());
        }
    }
}

benday::Pose Sight::truck_at(int now) const {
    const float metres = truck_speed * static_cast<float>(now - clock) * benday::seconds_per_tick;
    return {.position = truck.position + truck.forward * metres, .forward = truck.forward};
}

bool Sight::still_needs(Aim aim) const {
    return std::ranges::any_of(standings, [&](const Standing& standing) {
        return standing.incentive.aim == aim && !standing.met;
    });
}

bool Sight::still_needs(Work kind) const {
    return std::ranges::any_of(standings, [&](const Standing& standing) {
        return work_for(standing.incentive.aim) == kind && !standing.met;
    });
}

} // namespace oddjobs::bin_day
