#include "oddjobs/jobs/bin_day/bot/sight.hpp"

#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

Hands hands_with(const Load& load) {
    switch (load.kind) {
    case LoadKind::bucket:
        return load.full ? Hands::water : Hands::empty_bucket;
    case LoadKind::skip:
        return Hands::skip;
    case LoadKind::sofa:
        return Hands::sofa;
    case LoadKind::bin:
        break;
    }
    return Hands::bin;
}

void notice(Sight& sight, const Seen& seen, int spot, bool is_out) {
    if (spot != none) {
        sight.spots_left[spot] = true;
    }
    if (is_out && play_area(sight.truck).contains(seen.position)) {
        sight.work.push_back(seen);
    }
}

void notice_loads(Sight& sight, const World& world, Heed heed) {
    sight.hot_potato.reset();
    for (int index = 0; index < std::ssize(world.loads); ++index) {
        const Load& load = world.loads[index];
        const bool is_with_crew =
            load.state == LoadState::carried || load.state == LoadState::thrown;
        if (load.fuse.is_lit && is_with_crew) {
            sight.hot_potato = load.position;
        }
        if (!load.lies() || load.kind == LoadKind::bucket) {
            continue;
        }
        const bool is_suspect = load.contents == Contents::stowaway && heed == Heed::everything;
        const auto free_ends = static_cast<int>(std::ranges::count(load.carriers, none));
        notice(sight,
               {.work = load.work(),
                .id = index,
                .position = load.position,
                .hands_wanted = load.is_heavy() ? free_ends : 1,
                .is_spilled = load.state == LoadState::spilled,
                .is_lit = load.fuse.is_lit,
                .contents = load.contents},
               load.spot, !load.is_hidden && !is_suspect);
    }
}

void notice_trouble(Sight& sight, const World& world) {
    for (int index = 0; index < std::ssize(world.fires); ++index) {
        const Fire& fire = world.fires[index];
        if (fire.state != FireState::out) {
            notice(sight, {Work::fire, index, fire.position, {}, fire.size}, fire.spot,
                   fire.state == FireState::burning);
        }
    }
    for (int index = 0; index < std::ssize(world.raccoons); ++index) {
        const Raccoon& raccoon = world.raccoons[index];
        if (raccoon.health > 0) {
            notice(sight, {Work::pest, index, raccoon.position, raccoon.velocity}, raccoon.spot,
                   raccoon.is_at_large());
        }
    }
}

void notice_conditions(Sight& sight, const World& world, Heed heed) {
    Conditions& seen = sight.conditions;
    if (heed == Heed::everything) {
        seen = world.conditions;
    } else {
        seen = {.rival = world.conditions.rival};
    }
    const Footprint area = play_area(sight.truck);
    std::erase_if(seen.calls, [&](const Call& call) { return !area.contains(call.position); });
    for (const Puddle& puddle : world.puddles) {
        seen.zones.push_back({.area = {puddle.position}, .radius = puddle.radius});
    }
}

} // namespace

Body body_of(const World& world, int seat) {
    const Worker& worker = world.crew[seat];
    Body body{.position = worker.position,
              .velocity = worker.velocity,
              .hands = worker.carrying == none ? Hands::empty : Hands::mate,
              .pocket = world.tally.earned[seat],
              .can_be_floored = worker.is_up() && world.clock >= worker.steady_until,
              .doing = worker.doing};
    if (const Load* load = load_held(world, seat)) {
        body.hands = hands_with(*load);
        body.load = *load;
        body.end = load->carriers[0] == seat ? 0 : 1;
    }
    return body;
}

void Sight::look(const State& state, Heed heed) {
    const World& world = state.world;
    clock = world.clock;
    truck = world.truck.pose;
    truck_speed = world.truck.speed;
    leg = world.truck.plan.route()[world.truck.leg];
    fork = next_fork(state.town().roads, world.truck);
    can_halt = bin_day::can_halt(world);
    deadline = state.deadline();
    hopper_room = hopper_capacity(*state.level) - world.truck.fill;
    is_crushing = bin_day::is_crushing(world);
    standings = bin_day::standings(state);

    crew.clear();
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        crew.push_back(body_of(world, seat));
    }
    work.clear();
    spots_left.assign(state.level->spots.size(), false);
    notice_loads(*this, world, heed);
    notice_trouble(*this, world);
    notice_conditions(*this, world, heed);
}

benday::Pose Sight::truck_at(int now) const {
    const float metres = truck_speed * static_cast<float>(now - clock) * benday::seconds_per_tick;
    return {.position = truck.position + truck.forward * metres, .forward = truck.forward};
}

const Seen* Sight::find(Work kind, int id) const {
    const auto seen = std::ranges::find_if(
        work, [&](const Seen& each) { return each.work == kind && each.id == id; });
    return seen == work.end() ? nullptr : &*seen;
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
