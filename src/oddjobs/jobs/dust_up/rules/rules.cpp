#include "oddjobs/jobs/dust_up/rules/rules.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/dust_up/rules/footwork.hpp"
#include "oddjobs/jobs/dust_up/rules/goodies.hpp"
#include "oddjobs/jobs/dust_up/rules/lifts.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

void count_down(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    if (alien.boost_ticks == 1) {
        state.report({Happening::boost_ended, alien.at, seat});
    }
    for (int* ticks : {&alien.jump_wish_ticks, &alien.work_wish_ticks, &alien.boost_ticks,
                       &alien.dizzy_ticks, &alien.guarded_ticks}) {
        *ticks = std::max(*ticks - 1, 0);
    }
}

void remember_presses(Alien& alien, benday::Buttons pressed, const Tuning& tuning) {
    if (pressed.has(jump_button)) {
        alien.jump_wish_ticks = tuning.early_press_ticks + 1;
    }
    if (pressed.has(work_button)) {
        alien.work_wish_ticks = tuning.early_press_ticks + 1;
    }
}

void play_seat(State& state, int seat, const benday::Controls& held) {
    Alien& alien = state.aliens.at(seat);
    take_goodies(state, seat);
    const benday::Controls controls = alien.dizzy_ticks > 0 ? benday::Controls{} : held;
    remember_presses(alien, controls.buttons.pressed_since(alien.held), state.tuning);
    alien.held = held.buttons;

    use_lift(state, seat, controls);
    if (alien.lift == nothing) {
        move_on_foot(state, seat, controls);
    }
    swing(state, seat);
    count_down(state, seat);
}

/// If both fill in one tick, the fuller wins. In a dead heat the mess stays, as messes do.
void fill_meters(State& state) {
    for (const Side side : both_sides) {
        state.meters.at(index_of(side)) += state.count_owned_by(side);
    }
    const int tidy = state.meters.at(index_of(Side::tidy));
    const int mess = state.meters.at(index_of(Side::mess));
    if (std::max(tidy, mess) >= state.full_meter()) {
        state.winner = tidy > mess ? Side::tidy : Side::mess;
    }
}

} // namespace

void step(State& state, std::span<const benday::Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= state.aliens.size());
    if (state.winner) {
        return;
    }
    state.events.start_tick();

    // Seats take turns to go first, so that none wins every dead heat.
    const auto seats = static_cast<int>(state.aliens.size());
    for (int turn = 0; turn < seats; ++turn) {
        const int seat = (state.tick + turn) % seats;
        play_seat(state, seat, inputs[seat].controls);
        fire_events(state, inputs[seat]);
    }
    run_lifts(state);
    run_goodies(state);
    fill_meters(state);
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
        state.meters.at(index_of(Side::tidy)) = state.full_meter();
    }
    if (input.fires("mess-wins")) {
        state.meters.at(index_of(Side::mess)) = state.full_meter();
    }
}

} // namespace oddjobs::dust_up
