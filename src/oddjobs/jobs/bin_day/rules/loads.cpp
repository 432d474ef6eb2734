#include "oddjobs/jobs/bin_day/rules/loads.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;

constexpr float load_radius = 0.5f;
constexpr float skip_radius = 0.9f;
constexpr float catching_reach = 1.6f;
constexpr int going_home_ticks = to_ticks(1);
constexpr int bucket_lies_ticks = to_ticks(8);

void release_carriers(World& world, Load& load) {
    for (int& seat : load.carriers) {
        if (seat != none) {
            world.crew[seat].holding = none;
            seat = none;
        }
    }
}

void come_to_rest(State& state, Load& load, bool spills) {
    const vec2 clear = truck_body(state.world.truck.pose).push_out(load.position, load_radius);
    load.position = state.town().keep_clear(load.position, clear, load_radius);
    load.state = spills && load.kind == LoadKind::bin ? LoadState::spilled : LoadState::standing;
    load.timer = state.timer(bucket_lies_ticks);
    if (spills) {
        load.full = load.kind != LoadKind::bucket;
        const bool is_water = load.kind == LoadKind::bucket;
        state.announce({is_water ? Happening::splashed : Happening::spilled, load.position});
    }
}

/// Pays for teamwork once the work is done, so that passing to and fro earns nothing.
int collect_pass_bonus(State& state, Load& load) {
    if (!load.was_passed) {
        return 0;
    }
    load.was_passed = false;
    ++state.world.tally.passes;
    return state.tuning().pay.pass;
}

int catcher_of(const World& world, const Load& load) {
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const Worker& worker = world.crew[seat];
        if (seat != load.thrower && can_catch(worker) &&
            benday::within(worker.position, load.position, catching_reach)) {
            return seat;
        }
    }
    return none;
}

void land(State& state, int index) {
    Load& load = state.world.loads[index];
    if (load.target.kind == TargetKind::hopper) {
        empty_into_hopper(state, index, load.thrower);
        return;
    }
    if (load.target.kind == TargetKind::fire) {
        pour_on_fire(state, index, load.target.index, load.thrower);
        come_to_rest(state, load, false);
        return;
    }
    const int catcher = catcher_of(state.world, load);
    if (catcher == none) {
        come_to_rest(state, load, load.full);
        return;
    }
    take_load(state, catcher, index);
    load.was_passed = true;
    state.announce({Happening::caught, load.position, catcher});
}

void fly(State& state, int index) {
    Load& load = state.world.loads[index];
    if (load.target.kind == TargetKind::hopper) {
        load.target.position = hopper_of(state.world.truck.pose);
    } else if (load.target.kind == TargetKind::mate) {
        load.target.position = state.world.crew[load.target.index].position;
    }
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

/// Whether those who hold a skip are enough to lift it.
LoadState state_of_skip(const Level& level, const Load& skip) {
    int strength = 0;
    for (const int seat : skip.carriers) {
        if (seat != none) {
            strength += wears(level, seat, PowerUp::lifting_belt) ? 2 : 1;
        }
    }
    return strength >= 2 ? LoadState::carried : LoadState::standing;
}

/// Two carriers share a skip: it goes where their sticks agree.
vec2 hauling_velocity(const State& state, const Load& skip) {
    // One who pushes alone drags the other along, fast enough to catch the truck.
    constexpr float lone_share = 0.75f;
    vec2 push{};
    for (const int seat : skip.carriers) {
        if (seat != none) {
            const float share = wears(*state.level, seat, PowerUp::lifting_belt) ? 1 : lone_share;
            push += state.world.crew[seat].stick * share;
        }
    }
    return benday::limited(push, 1) * state.tuning().crew.skip_speed;
}

void haul(State& state, Load& skip) {
    World& world = state.world;
    const vec2 velocity = skip.state == LoadState::carried ? hauling_velocity(state, skip) : vec2{};
    const vec2 wanted = skip.position + velocity * benday::seconds_per_tick;
    const vec2 clear = truck_body(world.truck.pose).push_out(wanted, skip_radius);
    skip.position = state.town().keep_clear(skip.position, clear, skip_radius);

    for (int end = 0; end < 2; ++end) {
        if (skip.carriers[end] == none) {
            continue;
        }
        constexpr float most_step = 0.2f;
        const vec2 outward = skip_axis(*state.level, skip) * (end == 0 ? -1.0f : 1.0f);
        Worker& worker = world.crew[skip.carriers[end]];
        const vec2 to_handle = skip.position + outward * skip_handle - worker.position;
        const vec2 stepped = worker.position + benday::limited(to_handle, most_step);
        worker.position = state.town().keep_clear(worker.position, stepped, 0.1f);
        worker.velocity = velocity;
        worker.facing = -outward;
    }
}

void move_load(State& state, int index) {
    Load& load = state.world.loads[index];
    const bool is_held = load.carriers[0] != none || load.carriers[1] != none;
    if (is_held && load.kind == LoadKind::skip) {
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

} // namespace

vec2 skip_axis(const Level& level, const Load& skip) {
    return direction(turned(level.spots[skip.spot].facing, 1));
}

void take_load(State& state, int seat, int index) {
    put_down(state, seat);
    Worker& worker = state.world.crew[seat];
    Load& load = state.world.loads[index];
    worker.holding = index;
    load.is_long_throw = false;
    if (load.kind != LoadKind::skip) {
        load.carriers[0] = seat;
        load.state = LoadState::carried;
        load.position = worker.position;
        return;
    }
    const int nearer =
        glm::dot(worker.position - load.position, skip_axis(*state.level, load)) < 0 ? 0 : 1;
    load.carriers[load.carriers[nearer] == none ? nearer : 1 - nearer] = seat;
    load.state = state_of_skip(*state.level, load);
}

void take_water(State& state, int seat) {
    std::vector<Load>& loads = state.world.loads;
    if (state.world.crew[seat].holding == none) {
        const auto is_on_rack = [](const Load& load) {
            return load.kind == LoadKind::bucket && load.state == LoadState::done;
        };
        const auto index =
            static_cast<int>(std::ranges::find_if(loads, is_on_rack) - loads.begin());
        if (index == std::ssize(loads)) {
            loads.push_back({.kind = LoadKind::bucket});
        }
        take_load(state, seat, index);
    }
    Load& bucket = loads[state.world.crew[seat].holding];
    bucket.full = true;
    bucket.was_passed = false;
    if (wears(*state.level, seat, PowerUp::hose_pack)) {
        state.world.crew[seat].spare_pours = state.tuning().gear.hose_pours - 1;
    }
}

void put_down(State& state, int seat, bool fumbled) {
    Worker& worker = state.world.crew[seat];
    if (worker.holding == none) {
        return;
    }
    Load& load = state.world.loads[worker.holding];
    worker.holding = none;
    std::ranges::replace(load.carriers, seat, none);
    if (load.kind == LoadKind::skip) {
        load.state = state_of_skip(*state.level, load);
        return;
    }
    constexpr float arms_length = 0.9f;
    const vec2 ahead = worker.position + worker.facing * arms_length;
    load.position = state.town().keep_clear(worker.position, ahead, load_radius);
    come_to_rest(state, load, fumbled && load.full);
}

void throw_load(State& state, int seat) {
    constexpr int least_ticks = to_ticks(0.3f);
    const Worker& worker = state.world.crew[seat];
    const Tuning::Throwing& tuning = state.tuning().throwing;
    Load& load = state.world.loads[worker.holding];
    load.target = throw_target(state, seat);
    release_carriers(state.world, load);

    const float distance = glm::distance(worker.position, load.target.position);
    load.state = LoadState::thrown;
    load.thrown_from = worker.position;
    load.thrower = seat;
    load.timer = state.timer(std::max(to_ticks(distance / tuning.speed), least_ticks));
    load.is_long_throw = distance >= tuning.long_from;
    state.announce({Happening::thrown, worker.position, seat});
}

void swing_into_hopper(State& state, int index, int ticks) {
    Load& load = state.world.loads[index];
    load.state = LoadState::thrown;
    load.target = {TargetKind::hopper, none, hopper_of(state.world.truck.pose)};
    load.thrown_from = load.position;
    load.thrower = none;
    load.timer = state.timer(ticks);
    load.is_long_throw = false;
}

void empty_into_hopper(State& state, int index, int seat) {
    World& world = state.world;
    Load& load = world.loads[index];
    const Work work = state.level->spots[load.spot].work;
    release_carriers(world, load);
    load.full = false;
    load.state = LoadState::going_home;
    load.position = hopper_of(world.truck.pose);
    load.thrown_from = load.position;
    load.timer = state.timer(going_home_ticks);

    ++world.tally.done[work];
    int pay = state.tuning().pay.work[work] + collect_pass_bonus(state, load);
    if (load.is_long_throw) {
        ++world.tally.long_throws;
        pay += state.tuning().pay.long_throw;
    }
    state.announce({load.is_long_throw ? Happening::long_throw : Happening::emptied, load.position,
                    seat, pay});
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
