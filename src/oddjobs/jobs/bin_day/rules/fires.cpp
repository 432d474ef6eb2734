#include "oddjobs/jobs/bin_day/rules/fires.hpp"

#include "oddjobs/jobs/bin_day/rules/crew.hpp"

namespace oddjobs::bin_day {
namespace {

void grow(State& state, Fire& fire, Happening what) {
    fire.state = FireState::burning;
    ++fire.size;
    fire.grows_at = state.world.clock + state.tuning().fires.grow_ticks;
    state.announce({what, fire.position});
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
    if (fire.size == 0) {
        fire.state = FireState::out;
        ++state.world.tally.done[Work::fire];
        state.announce(
            {Happening::fire_out, fire.position, seat, state.tuning().pay.work[Work::fire]});
    }
}

void tend_fires(State& state) {
    const vec2 truck = state.world.truck.pose.position;
    const float near = state.tuning().fires.break_out_distance;
    for (Fire& fire : state.world.fires) {
        if (fire.state == FireState::burning) {
            burn(state, fire);
        } else if (fire.state == FireState::waiting && benday::within(fire.position, truck, near)) {
            grow(state, fire, Happening::fire_broke_out);
        }
    }
}

} // namespace oddjobs::bin_day
