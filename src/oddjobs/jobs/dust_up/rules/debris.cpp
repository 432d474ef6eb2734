#include "oddjobs/jobs/dust_up/rules/debris.hpp"

#include "oddjobs/jobs/dust_up/rules/scoring.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int most_heaps = 30;
constexpr int nozzle_reach = 700;
constexpr int chute_reach = 1000;

} // namespace

void scatter_debris(State& state, ivec2 at, int heaps, bool is_wet) {
    for (int heap = 0; heap < heaps && std::ssize(state.debris) < most_heaps; ++heap) {
        const int way = state.debris_random.percent(50) ? 1 : -1;
        const int aside = way * state.debris_random.between(600, 1900);
        state.debris.push_back({state.house.ground_under(at + ivec2{aside, 0}), is_wet});
    }
}

void vacuum(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    if (alien.side != Side::tidy || alien.is_down() || alien.act == Act::in_tube ||
        alien.at.y > floor_of(alien.at) + nozzle_reach) {
        return;
    }
    std::erase_if(state.debris, [&](const Debris& heap) {
        const bool is_taken = alien.bag < state.tuning.bag_size && heap.age >= settling_ticks &&
                              state.house.are_within(alien.at, heap.at, nozzle_reach);
        if (is_taken) {
            state.report({Happening::vacuumed, heap.at, seat, nothing, ++alien.bag});
        }
        return is_taken;
    });
    if (alien.bag > 0 && state.house.are_within(alien.at, state.house.chute, chute_reach)) {
        feed_meter(state, Side::tidy,
                   full_meter(state) / 10'000 * state.tuning.debris_worth * alien.bag);
        state.emptied += alien.bag;
        state.report({Happening::emptied, state.house.chute, seat, nothing, alien.bag});
        alien.bag = 0;
    }
}

void spill_bag(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    if (alien.bag > 0) {
        scatter_debris(state, alien.at, alien.bag);
        state.report({Happening::spilled, alien.at, seat, nothing, alien.bag});
        alien.bag = 0;
    }
}

void run_debris(State& state) {
    for (Debris& heap : state.debris) {
        ++heap.age;
        heap.at = state.house.ground_under(heap.at + ivec2{state.drift_at(heap.at), 0});
    }
}

} // namespace oddjobs::dust_up
