#include "oddjobs/jobs/bin_day/rules/loads.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/hauling.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/ticking.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;

constexpr float load_radius = 0.5f;
constexpr float catching_reach = 1.6f;
constexpr int bucket_lies_ticks = to_ticks(8);

bool is_aimed_at(const Load& load, int seat) {
    return load.target.kind == TargetKind::mate && load.target.index == seat;
}

int catcher_of(const World& world, const Load& load) {
    int catcher = none;
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const Worker& worker = world.crew[seat];
        const bool may_catch = is_aimed_at(load, seat) || (seat != load.thrower && catcher == none);
        if (may_catch && can_catch(worker) &&
            benday::within(worker.position, load.position, catching_reach)) {
            catcher = seat;
        }
    }
    return catcher;
}

/// A bin that nobody catches bowls over whoever it lands on.
void crash(State& state, int index) {
    constexpr float hits_within = 1.3f;
    Load& load = state.world.loads[index];
    if (load.fuse.is_lit) {
        blow_up(state, index);
        return;
    }
    const vec2 way = benday::direction_of(load.position - load.thrown_from);
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        if (load.kind == LoadKind::bin &&
            benday::within(state.world.crew[seat].position, load.position, hits_within)) {
            bowl_over(state, seat, way);
        }
    }
    come_to_rest(state, load, load.full);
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
    if (!load.timer.is_running(state.world.clock)) {
        land(state, index);
    }
}

void go_home(State& state, Load& load) {
    const vec2 home = state.level->spots[load.spot].position;
    const float progress = load.timer.progress(static_cast<float>(state.world.clock));
    load.position = load.thrown_from + (home - load.thrown_from) * progress;
    if (!load.timer.is_running(state.world.clock)) {
        load.state = LoadState::done;
    }
}

void move_load(State& state, int index) {
    Load& load = state.world.loads[index];
    const bool is_held = load.carriers[0] != none || load.carriers[1] != none;
    if (is_held && load.is_heavy()) {
        haul(state, load);
    } else if (is_held) {
        load.position = state.world.crew[load.carriers[0]].position;
    } else if (load.state == LoadState::thrown) {
        fly(state, index);
    } else if (load.state == LoadState::going_home) {
        go_home(state, load);
    } else if (load.kind == LoadKind::bucket && !load.timer.is_running(state.world.clock)) {
        load.state = LoadState::done;
    }
}

/// The index of a load with no spot that is in that state and can be used again, or of a new one.
int spare_load(World& world, LoadKind kind, LoadState unused) {
    const auto spare = std::ranges::find_if(world.loads, [&](const Load& load) {
        return load.kind == kind && load.state == unused && load.spot == none;
    });
    const auto index = static_cast<int>(spare - world.loads.begin());
    if (spare == world.loads.end()) {
        world.loads.push_back({.kind = kind});
    }
    return index;
}

/// A place in a street that is near one which may lie over a garden.
vec2 street_near(const RoadGrid& roads, vec2 place, vec2 in_street) {
    constexpr float step = 0.5f;
    while (!roads.is_road(roads.tile_at(place))) {
        place += benday::limited(in_street - place, step);
    }
    return place;
}

} // namespace

void take_load(State& state, int seat, int index) {
    put_down(state, seat);
    Worker& worker = state.world.crew[seat];
    Load& load = state.world.loads[index];
    worker.holding = index;
    load.is_long_throw = false;
    if (load.is_heavy()) {
        const int nearer = glm::dot(worker.position - load.position, load.axis) < 0 ? 0 : 1;
        load.carriers[load.carriers[nearer] == none ? nearer : 1 - nearer] = seat;
        load.state = state_of_heavy(*state.level, load);
        return;
    }
    load.carriers[0] = seat;
    load.state = LoadState::carried;
    load.position = worker.position;
    light_fuse(state, load);
    load.fuse.hold = state.timer(state.tuning().ticking.hold_ticks);
}

void take_water(State& state, int seat) {
    if (state.world.crew[seat].holding == none) {
        take_load(state, seat, spare_load(state.world, LoadKind::bucket, LoadState::done));
    }
    Load& bucket = state.world.loads[state.world.crew[seat].holding];
    bucket.full = true;
    bucket.was_passed = false;
    if (wears(*state.level, seat, PowerUp::hose_pack)) {
        state.world.crew[seat].spare_pours = state.tuning().gear.hose_pours - 1;
    }
}

void put_down(State& state, int seat, bool fumbled) {
    drop_mate(state, seat);
    Worker& worker = state.world.crew[seat];
    if (worker.holding == none) {
        return;
    }
    Load& load = state.world.loads[worker.holding];
    worker.holding = none;
    std::ranges::replace(load.carriers, seat, none);
    if (load.is_heavy()) {
        load.state = state_of_heavy(*state.level, load);
        return;
    }
    constexpr float arms_length = 0.9f;
    const vec2 ahead = worker.position + worker.facing * arms_length;
    const bool is_walled = state.town().has_wall_between(ahead, worker.position);
    load.position =
        state.town().keep_clear(worker.position, is_walled ? worker.position : ahead, load_radius);
    come_to_rest(state, load, fumbled && load.full);
}

void release_carriers(World& world, Load& load) {
    for (int& seat : load.carriers) {
        if (seat != none) {
            world.crew[seat].holding = none;
            seat = none;
        }
    }
}

void come_to_rest(State& state, Load& load, bool spills) {
    const benday::Pose truck = state.world.truck.pose;
    const vec2 from = street_near(state.town().roads, load.position, truck.position);
    load.position =
        state.town().keep_clear(from, truck_body(truck).push_out(from, load_radius), load_radius);
    load.state = spills && load.kind == LoadKind::bin ? LoadState::spilled : LoadState::standing;
    load.timer = state.timer(bucket_lies_ticks);
    if (spills && load.kind == LoadKind::bucket) {
        load.full = false;
        leave_puddle(state, load.position);
        state.announce({Happening::splashed, load.position});
    } else if (spills) {
        state.announce({Happening::spilled, load.position});
    }
}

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
    constexpr int least_ticks = to_ticks(0.3f);
    constexpr int toss_ticks = to_ticks(0.9f);
    const Worker& worker = state.world.crew[seat];
    const Tuning::Throwing& tuning = state.tuning().throwing;
    const int index = worker.holding;
    const Target target = throw_target(state, seat);
    const float distance = glm::distance(worker.position, target.position);
    Load& load = state.world.loads[index];
    release_carriers(state.world, load);
    load.position = worker.position;
    load.thrower = seat;
    const bool is_toss = target.kind == TargetKind::mate && target.index == seat;
    send_flying(state, index, target,
                is_toss ? toss_ticks : std::max(to_ticks(distance / tuning.speed), least_ticks));
    load.is_long_throw = distance >= tuning.long_from;
    state.announce({Happening::thrown, worker.position, seat});
}

void send_flying(State& state, int index, const Target& target, int ticks) {
    Load& load = state.world.loads[index];
    load.state = LoadState::thrown;
    load.target = target;
    load.thrown_from = load.position;
    load.timer = state.timer(ticks);
    load.is_long_throw = false;
}

int add_bin(World& world, vec2 position, Contents contents) {
    const int index = spare_load(world, LoadKind::bin, LoadState::gone);
    world.loads[index] = {.position = position, .contents = contents};
    return index;
}

int collect_pass_bonus(State& state, Load& load) {
    if (!load.was_passed) {
        return 0;
    }
    load.was_passed = false;
    ++state.world.tally.passes;
    return state.tuning().pay.pass;
}

void pour_on_fire(State& state, int index, int fire, int seat) {
    Load& bucket = state.world.loads[index];
    bucket.full = false;
    const bool is_needed = state.world.fires[fire].state == FireState::burning;
    const int bonus = is_needed ? collect_pass_bonus(state, bucket) : 0;
    state.announce({Happening::splashed, state.world.fires[fire].position, seat, bonus});
    if (is_needed) {
        dampen_fire(state, fire, seat);
    }
}

void move_loads(State& state) {
    for (int index = 0; index < std::ssize(state.world.loads); ++index) {
        move_load(state, index);
    }
}

} // namespace oddjobs::bin_day
