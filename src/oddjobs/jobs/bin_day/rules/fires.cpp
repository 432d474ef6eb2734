#include "oddjobs/jobs/bin_day/rules/fires.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

void grow(State& state, Fire& fire, Happening what) {
    fire.state = FireState::burning;
    ++fire.size;
    fire.grows_at = state.world.clock + state.tuning().fires.grow_ticks;
    state.announce({what, fire.position});
}

void break_out(State& state, Fire& fire, Happening what) {
    fire.smoulder = state.timer(state.tuning().fires.spread_ticks);
    grow(state, fire, what);
}

/// It creeps along the pavement, and burns the bins that it reaches.
void spread(State& state, int index) {
    constexpr float bin_catches_within = 1.2f;
    World& world = state.world;
    const vec2 place = next_fire_place(state, world.fires[index]);
    Fire next{.position = place,
              .creeps = world.fires[index].creeps,
              .generation = world.fires[index].generation + 1};
    world.fires[index].smoulder = {};
    break_out(state, next, Happening::fire_spread);
    world.fires.push_back(next);
    for (Load& load : world.loads) {
        if (load.is_waiting_bin() && benday::within(load.position, place, bin_catches_within)) {
            destroy_bin(state, load);
        }
    }
}

void burn(State& state, Fire& fire) {
    if (fire.size < largest_fire && state.world.clock >= fire.grows_at) {
        grow(state, fire, Happening::fire_grew);
    }
    for (int seat = 0; seat < std::ssize(state.world.crew); ++seat) {
        if (benday::within(state.world.crew[seat].position, fire.position,
                           fire_radius(fire.size))) {
            hurt_worker(state, seat, fire.position, Happening::burnt);
        }
    }
}

} // namespace

float fire_radius(int size) {
    return 0.6f + 0.2f * static_cast<float>(size);
}

void dampen_fire(State& state, int index, int seat) {
    Fire& fire = state.world.fires[index];
    --fire.size;
    fire.grows_at = state.world.clock + state.tuning().fires.grow_ticks;
    if (fire.smoulder.end > 0) {
        fire.smoulder = state.timer(state.tuning().fires.spread_ticks);
    }
    if (fire.size == 0) {
        const int counts = fire.generation == 0 ? 1 : 0;
        fire.state = FireState::out;
        state.world.tally.done[Work::fire] += counts;
        state.announce({Happening::fire_out, fire.position, seat,
                        counts * state.tuning().pay.work[Work::fire]});
        leave_puddle(state, fire.position);
    }
}

void start_fire(State& state, vec2 position, vec2 creeps) {
    state.world.fires.push_back({.position = position, .creeps = creeps});
    break_out(state, state.world.fires.back(), Happening::fire_broke_out);
}

bool will_spread(const World& world, const Fire& fire) {
    constexpr int last_generation = 3;
    return fire.state == FireState::burning && fire.smoulder.end > 0 &&
           fire.generation < last_generation && play_area(world.truck.pose).contains(fire.position);
}

vec2 next_fire_place(const State& state, const Fire& fire) {
    constexpr float stride = 2.4f;
    return state.town().keep_clear(fire.position, fire.position + fire.creeps * stride, 0.6f);
}

void tend_fires(State& state) {
    World& world = state.world;
    const vec2 truck = world.truck.pose.position;
    const float near = state.tuning().fires.break_out_distance;
    for (int index = 0; index < std::ssize(world.fires); ++index) {
        Fire& fire = world.fires[index];
        if (fire.state == FireState::burning) {
            burn(state, fire);
        } else if (fire.state == FireState::waiting && benday::within(fire.position, truck, near)) {
            break_out(state, fire, Happening::fire_broke_out);
        }
        if (!fire.smoulder.is_running(world.clock) && will_spread(world, fire)) {
            spread(state, index);
        }
    }
}

} // namespace oddjobs::bin_day
