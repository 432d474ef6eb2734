#include "oddjobs/jobs/bin_day/rules/flights.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/ticking.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;

constexpr float catching_reach = 1.6f;

bool is_aimed_at(const Load& load, int seat) {
    return load.target.kind == TargetKind::mate && load.target.index == seat;
}

int catcher_of(const World& world, const Load& load) {
    int catcher = none;
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const Worker& worker = world.crew[seat];
        const bool may_catch = is_aimed_at(load, seat) || (seat != load.thrower && catcher == none);
        if (may_catch && !load.is_heavy() && can_catch(worker) &&
            benday::within(worker.position, load.position, catching_reach)) {
            catcher = seat;
        }
    }
    return catcher;
}

/// A load that nobody catches bowls over whoever it lands on.
void crash(State& state, int index) {
    constexpr float hits_within = 1.3f;
    Load& load = state.world.loads[index];
    if (load.fuse.is_lit) {
        blow_up(state, index);
        return;
    }
    const vec2 way = benday::direction_of(load.position - load.thrown_from);
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        if (load.kind != LoadKind::bucket &&
            benday::within(state.world.crew[seat].position, load.position, hits_within)) {
            bowl_over(state, seat, way);
        }
    }
    come_to_rest(state, load, load.full && load.flight != Flight::sliding);
}

void come_down(State& state, int index) {
    Load& load = state.world.loads[index];
    const int catcher = catcher_of(state.world, load);
    if (catcher == none) {
        crash(state, index);
        return;
    }
    take_load(state, catcher, index);
    load.was_passed = load.was_passed || catcher != load.thrower;
    state.announce({Happening::caught, load.position, catcher});
    count_catch(state, load, catcher);
}

void land(State& state, int index) {
    Load& load = state.world.loads[index];
    switch (load.target.kind) {
    case TargetKind::hopper:
    case TargetKind::chute:
        feed_truck(state, index, load.thrower, Target{load.target});
        break;
    case TargetKind::fire:
        pour_on_fire(state, index, load.target.index, load.thrower);
        come_to_rest(state, load, false);
        break;
    case TargetKind::rival:
        load.state = LoadState::delivered;
        break;
    case TargetKind::mate:
    case TargetKind::ground:
        come_down(state, index);
        break;
    }
}

void slide_into_crew(State& state, const Load& bin) {
    const vec2 way = benday::direction_of(bin.target.position - bin.thrown_from);
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        const vec2 position = state.world.crew[seat].position;
        if (seat != bin.thrower && !is_aimed_at(bin, seat) &&
            benday::within(position, bin.position, load_radius + worker_radius)) {
            bowl_over(state, seat, way);
        }
    }
}

/// A worker sends a load off, for as long as the distance takes.
void launch(State& state, int seat, int index, const Target& target) {
    constexpr int least_ticks = to_ticks(0.3f);
    constexpr int toss_ticks = to_ticks(0.9f);
    const Tuning::Throwing& tuning = state.tuning().throwing;
    Load& load = state.world.loads[index];
    const float distance = glm::distance(load.position, target.position);
    const bool is_toss =
        target.kind == TargetKind::mate && target.index == seat && load.state == LoadState::carried;
    release_carriers(state.world, load);
    load.thrower = seat;
    send_flying(state, index, target,
                is_toss ? toss_ticks : std::max(to_ticks(distance / tuning.speed), least_ticks));
    load.is_long_throw = distance >= tuning.long_from;
}

/// A throw follows a target that moves.
void follow(const World& world, Target& target) {
    if (target.kind == TargetKind::hopper) {
        target.position = hopper_of(world.truck.pose);
    } else if (target.kind == TargetKind::chute) {
        target.position = chute_of(world.truck.pose, static_cast<Contents>(target.index));
    } else if (target.kind == TargetKind::mate) {
        target.position = world.crew[target.index].position;
    } else if (target.kind == TargetKind::rival && world.conditions.rival) {
        target.position = world.conditions.rival->position;
    } else if (target.kind == TargetKind::rival) {
        target.kind = TargetKind::ground;
    }
}

} // namespace

void let_fly(State& state, int seat, vec2 way) {
    constexpr float distance = 8;
    const int index = state.world.crew[seat].holding;
    if (index != none && state.world.loads[index].kind == LoadKind::bin) {
        Load& bin = state.world.loads[index];
        release_carriers(state.world, bin);
        bin.thrower = seat;
        send_flying(state, index, {.position = bin.position + way * distance}, to_ticks(0.7f));
    }
}

void throw_load(State& state, int seat) {
    const Worker& worker = state.world.crew[seat];
    state.world.loads[worker.holding].position = worker.position;
    launch(state, seat, worker.holding, throw_target(state, seat));
    state.announce({Happening::thrown, worker.position, seat});
}

void strike_bin(State& state, int seat, int index) {
    Load& bin = state.world.loads[index];
    launch(state, seat, index, target_for(state, seat, bin));
    const bool is_blocked =
        state.town().has_wall_between(bin.target.position, bin.position) ||
        (!bin.is_bound_for_truck() &&
         truck_body(state.world.truck.pose).blocks(bin.position, bin.target.position));
    bin.flight =
        state.world.conditions.bins_slide && !is_blocked ? Flight::sliding : Flight::chipped;
    state.announce({Happening::struck, bin.position, seat});
}

void snatch_bin(State& state, int seat, int index) {
    Load& bin = state.world.loads[index];
    launch(state, seat, index, {TargetKind::mate, seat, state.world.crew[seat].position});
    bin.flight = Flight::snatched;
    state.announce({Happening::grabbed, bin.position, seat});
}

void send_flying(State& state, int index, const Target& target, int ticks) {
    Load& load = state.world.loads[index];
    load.state = LoadState::thrown;
    load.target = target;
    load.thrown_from = load.position;
    load.timer = state.timer(ticks);
    load.flight = Flight::thrown;
    load.is_long_throw = false;
}

void fly(State& state, int index) {
    Load& load = state.world.loads[index];
    follow(state.world, load.target);
    const float progress = load.timer.progress(static_cast<float>(state.world.clock));
    const vec2 wanted = load.thrown_from + (load.target.position - load.thrown_from) * progress;
    // A loose throw stops at the garden fence, so that nothing lands out of reach.
    const RoadGrid& roads = state.town().roads;
    if (load.target.kind == TargetKind::ground && !roads.is_road(roads.tile_at(wanted))) {
        load.target.position = load.position;
        load.thrown_from = load.position;
    } else {
        load.position = wanted;
    }
    if (load.flight == Flight::sliding) {
        slide_into_crew(state, load);
    }
    if (!load.timer.is_running(state.world.clock)) {
        land(state, index);
    }
}

} // namespace oddjobs::bin_day
