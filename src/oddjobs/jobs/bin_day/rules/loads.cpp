#include "oddjobs/jobs/bin_day/rules/loads.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/hauling.hpp"
#include "oddjobs/jobs/bin_day/rules/ticking.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::to_ticks;

constexpr int bucket_lies_ticks = to_ticks(8);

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
    load.position = clear_place(state, from, from, load_radius);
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
