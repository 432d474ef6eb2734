#include "oddjobs/jobs/dust_up/rules/acts.hpp"

#include "oddjobs/jobs/dust_up/rules/fight.hpp"
#include "oddjobs/jobs/dust_up/rules/toys.hpp"
#include "oddjobs/jobs/dust_up/rules/traps.hpp"
#include "oddjobs/jobs/dust_up/rules/tubes.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::dust_up {
namespace {

constexpr int throwing_ticks = 14;
constexpr int bolting_ticks = 24;
constexpr int taunting_ticks = 40;

bool take_wish(int& ticks) {
    return std::exchange(ticks, 0) > 0;
}

void end_act(State& state, int seat) {
    switch (std::exchange(state.aliens.at(seat).act, Act::none)) {
    case Act::winding_up:
        strike(state, seat);
        break;
    case Act::throwing:
        throw_toy(state, seat);
        break;
    case Act::laying:
        lay_trap(state, seat);
        break;
    case Act::bolting:
        drive_bolt(state, seat);
        break;
    default:
        break;
    }
}

void carry_on(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    ++alien.act_ticks;
    if (alien.act == Act::heaving) {
        heave(state, seat, alien.held.has(work_button));
        return;
    }
    if (alien.act == Act::tapping) {
        tap(state, seat);
    } else if (alien.act == Act::in_tube) {
        ride_tube(state, seat);
    }
    if (alien.act_ticks_left() <= 0) {
        end_act(state, seat);
    }
}

/// A rival in front comes before any work. A press at nothing costs nothing.
void use_tool(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    const int thing = thing_in_reach(state, alien);
    if (thing == nothing ? has_rival_coming(state, alien) : has_rival_in_reach(state, alien)) {
        wind_up(state, seat);
    } else if (thing != nothing) {
        begin_work(state, seat, thing);
    } else if (alien.act != Act::swishing) {
        alien.begin(Act::swishing, state.tuning.swing_ticks);
        state.report({Happening::swung, alien.at, seat});
    }
}

void use_free_hand(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    if (toy_held_by(state, seat) != nothing) {
        alien.begin(Act::throwing, state.terms.leeway(throwing_ticks));
    } else if (const int toy = toy_in_reach(state, alien); toy != nothing) {
        grab_toy(state, seat, toy);
    } else if (const int thing = thing_to_bolt(state, alien); thing != nothing) {
        alien.begin(Act::bolting, bolting_ticks);
        alien.target = thing;
    } else if (alien.act != Act::taunting) {
        alien.begin(Act::taunting, taunting_ticks);
        state.report({Happening::taunted, alien.at, seat});
    }
}

/// A button that is held on the way to a heavy thing starts the heave on arrival.
bool is_ready_to_heave(const State& state, const Alien& alien) {
    if (!alien.held.has(work_button) || has_rival_in_reach(state, alien)) {
        return false;
    }
    const int thing = thing_in_reach(state, alien);
    return thing != nothing && effort_for(state, state.things.at(thing)) == Effort::hold;
}

} // namespace

void hear_buttons(Alien& alien, benday::Buttons held, const Tuning& tuning) {
    const benday::Buttons pressed = held.pressed_since(std::exchange(alien.held, held));
    const auto note = [&](int& ticks, bool is_pressed) {
        ticks = is_pressed ? tuning.early_press_ticks + 1 : std::max(ticks - 1, 0);
    };
    note(alien.wishes.jump, pressed.has(jump_button));
    note(alien.wishes.work, pressed.has(work_button));
    note(alien.wishes.dodge, pressed.has(dodge_button));
    note(alien.wishes.grab, pressed.has(grab_button));
    note(alien.wishes.trap, pressed.has(trap_button) || pressed.has(benday::Button::prev));
}

void act(State& state, int seat, const benday::Controls& controls) {
    Alien& alien = state.aliens.at(seat);
    if (alien.act != Act::none) {
        carry_on(state, seat);
    }
    if (can_roll(alien) && take_wish(alien.wishes.dodge)) {
        roll(state, seat, controls.x);
    }
    if (!alien.is_free() || alien.lift != nothing) {
        return;
    }
    alien.facing = controls.x == 0 ? alien.facing : way_of(controls.x);
    if (take_wish(alien.wishes.work) || is_ready_to_heave(state, alien)) {
        use_tool(state, seat);
    } else if (take_wish(alien.wishes.grab)) {
        use_free_hand(state, seat);
    } else if (can_lay_trap(state, alien) && take_wish(alien.wishes.trap)) {
        alien.begin(Act::laying, state.tuning.laying_ticks);
    }
}

} // namespace oddjobs::dust_up
