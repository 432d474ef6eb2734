#include "oddjobs/jobs/dust_up/rules/rules.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/dust_up/rules/chains.hpp"
#include "oddjobs/jobs/dust_up/rules/debris.hpp"
#include "oddjobs/jobs/dust_up/rules/footwork.hpp"
#include "oddjobs/jobs/dust_up/rules/goodies.hpp"
#include "oddjobs/jobs/dust_up/rules/lifts.hpp"
#include "oddjobs/jobs/dust_up/rules/pet.hpp"
#include "oddjobs/jobs/dust_up/rules/prize.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/rules/snappers.hpp"
#include "oddjobs/jobs/dust_up/rules/toys.hpp"
#include "oddjobs/jobs/dust_up/rules/traps.hpp"
#include "oddjobs/jobs/dust_up/rules/tubes.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

void count_down(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    if (alien.boost_ticks == 1) {
        state.report({Happening::boost_ended, alien.at, seat});
    }
    for (int* ticks : {&alien.boost_ticks, &alien.guarded_ticks, &alien.roll_rest_ticks,
                       &alien.trap_rest_ticks, &alien.bolt_rest_ticks}) {
        *ticks = std::max(*ticks - 1, 0);
    }
}

void play_seat(State& state, int seat, const benday::Controls& controls) {
    Alien& alien = state.aliens.at(seat);
    take_goodies(state, seat);
    hear_buttons(alien, controls.buttons, state.tuning);
    act(state, seat, controls);
    use_lift(state, seat, controls);
    use_tube(state, seat, controls);
    if (alien.lift == nothing && alien.act != Act::in_tube) {
        move_on_foot(state, seat, controls);
    }
    vacuum(state, seat);
    count_down(state, seat);
}

} // namespace

void step(State& state, std::span<const benday::Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= state.aliens.size());
    if (state.winner) {
        return;
    }
    state.events.start_tick();

    // Seats take turns to go first, so that none wins every dead heat.
    const int seats = state.seats();
    for (int turn = 0; turn < seats; ++turn) {
        const int seat = (state.tick + turn) % seats;
        play_seat(state, seat, inputs[seat].controls);
        fire_events(state, inputs[seat]);
    }
    jostle(state);
    run_lifts(state);
    run_toys(state);
    spring_traps(state);
    run_chains(state);
    run_debris(state);
    run_pet(state);
    run_snappers(state);
    run_prize(state);
    run_goodies(state);
    keep_score(state);
    ++state.tick;
}

void fire_events(State& state, const benday::Input& input) {
    constexpr std::array goodies{Goody::whirl, Goody::bubbles, Goody::coffee, Goody::treat};
    const Alien& first = state.aliens.front();
    for (std::size_t index = 0; index < goodies.size(); ++index) {
        if (input.fires(event_names.at(index))) {
            const ivec2 at{state.house.ring.wrap(first.at.x + first.facing * cell_width),
                           floor_of(first.at)};
            state.pickups.push_back({goodies.at(index), at});
            state.report({Happening::goody_came, at});
        }
    }
    if (input.fires("tidy-wins")) {
        state.meters.at(index_of(Side::tidy)) = full_meter(state);
    }
    if (input.fires("mess-wins")) {
        state.meters.at(index_of(Side::mess)) = full_meter(state);
    }
}

} // namespace oddjobs::dust_up
