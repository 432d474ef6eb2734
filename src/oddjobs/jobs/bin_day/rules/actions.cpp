#include "oddjobs/jobs/bin_day/rules/actions.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/driving.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/gadgets.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/rules/whacks.hpp"

#include <utility>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::Buttons;
using benday::to_ticks;

// Every action takes effect at once. These are how long the worker is busy afterwards.
constexpr int lift_ticks = to_ticks(0.3f);
constexpr int scoop_ticks = to_ticks(1.1f);
constexpr int throw_ticks = to_ticks(0.35f);
constexpr int fill_ticks = to_ticks(0.45f);
constexpr int help_ticks = to_ticks(0.5f);
constexpr int crush_ticks = to_ticks(0.6f);
constexpr int pull_ticks = to_ticks(0.2f);

/// A press that comes this early still counts.
constexpr int patience_ticks = to_ticks(0.25f);

void pull_way_lever(State& state, int seat, int steps) {
    start_doing(state, seat, Doing::pulling, pull_ticks);
    change_way(state, seat, steps);
}

void use(State& state, int seat) {
    const Offer offer = offer_for(state, seat);
    if (offer.verb != Verb::nothing) {
        state.world.crew[seat].face(offer.position);
    }
    switch (offer.verb) {
    case Verb::nothing:
    case Verb::wait:
        break;
    case Verb::help_up:
        start_doing(state, seat, Doing::helping, help_ticks);
        get_up(state, offer.index);
        state.announce({Happening::helped_up, offer.position, seat});
        break;
    case Verb::tip:
        start_doing(state, seat, Doing::throwing, throw_ticks);
        feed_truck(state, offer.index, seat,
                   intake_for(state.world.truck.pose, state.world.loads[offer.index],
                              state.world.crew[seat].position));
        break;
    case Verb::crush:
        start_doing(state, seat, Doing::cranking, crush_ticks);
        work_crusher(state, seat);
        break;
    case Verb::crank:
        start_doing(state, seat, Doing::cranking, pull_ticks);
        break;
    case Verb::lift_mate:
        start_doing(state, seat, Doing::lifting, lift_ticks);
        lift_mate(state, seat, offer.index);
        break;
    case Verb::douse:
        start_doing(state, seat, Doing::splashing, throw_ticks);
        pour_on_fire(state, state.world.crew[seat].holding, offer.index, seat);
        break;
    case Verb::pick_up:
    case Verb::lift_heavy: {
        const bool is_spilled = state.world.loads[offer.index].state == LoadState::spilled;
        start_doing(state, seat, Doing::lifting, is_spilled ? scoop_ticks : lift_ticks);
        take_load(state, seat, offer.index);
        state.announce({Happening::picked_up, offer.position, seat});
        break;
    }
    case Verb::snatch:
        start_doing(state, seat, Doing::throwing, throw_ticks);
        snatch_bin(state, seat, offer.index);
        break;
    case Verb::fill:
        start_doing(state, seat, Doing::filling, fill_ticks);
        take_water(state, seat);
        state.announce({Happening::filled, offer.position, seat});
        break;
    case Verb::put_down:
        put_down(state, seat);
        break;
    case Verb::climb_in:
        climb_in(state, seat);
        break;
    case Verb::climb_out:
        climb_out(state, seat);
        break;
    }
}

void attack(State& state, int seat) {
    const Load* held = load_held(state.world, seat);
    if (state.world.crew[seat].carrying != none) {
        start_doing(state, seat, Doing::throwing, throw_ticks);
        toss_mate(state, seat);
    } else if (held == nullptr || (!held->full && raccoon_in_reach(state, seat) != none)) {
        // An empty bucket is no reason to be bitten.
        swing(state, seat);
    } else if (can_throw(state, seat)) {
        start_doing(state, seat, Doing::throwing, throw_ticks);
        throw_load(state, seat);
    }
}

/// They have buttons of their own, or a grab at a bin could send the truck the wrong way.
void work_levers(State& state, int seat, Buttons pressed) {
    if (pressed.has(Button::special) && can_halt(state.world)) {
        start_doing(state, seat, Doing::pulling, pull_ticks);
        halt_truck(state, seat);
        sound_klaxon(state, seat);
    } else if (pressed.has(Button::next)) {
        pull_way_lever(state, seat, 1);
    } else if (pressed.has(Button::prev)) {
        pull_way_lever(state, seat, -1);
    }
}

void work_cab(State& state, int seat, Buttons pressed) {
    if (pressed.has(Button::use)) {
        use(state, seat);
    } else if (pressed.has(Button::special) && can_halt(state.world)) {
        halt_truck(state, seat);
        sound_klaxon(state, seat);
    }
}

void dash(State& state, int seat) {
    Worker& worker = state.world.crew[seat];
    const Tuning::Crew& tuning = state.tuning().crew;
    const Load* held = load_held(state.world, seat);
    const bool has_dashed = worker.dash.end > 0;
    const bool is_tired =
        has_dashed && state.world.clock < worker.dash.end + tuning.dash_rest_ticks;
    if (!is_tired && (!held || !held->is_heavy())) {
        worker.dash = state.timer(tuning.dash_ticks);
        state.announce({Happening::dashed, worker.position, seat});
    }
}

void obey(State& state, int seat, const benday::Command& command) {
    if (command.size() == 1 && command[0] == "rewind") {
        rewind_time(state, seat);
    }
    if (command.size() != 2 || command[0] != "point") {
        return;
    }
    if (const std::optional<int> heading = benday::find_name(heading_names, command[1])) {
        state.world.crew[seat].pointing = static_cast<Heading>(*heading);
        state.world.crew[seat].pointing_until = state.world.clock + to_ticks(2);
    }
}

/// The presses that are due now, those that have waited for the worker to be free included.
Buttons due_presses(Worker& worker, Buttons held, int clock) {
    const Buttons pressed = held.pressed_since(std::exchange(worker.held, held));
    if (pressed != Buttons{}) {
        worker.waiting = pressed;
        worker.waiting_until = clock + patience_ticks;
    }
    const bool is_free = worker.doing == Doing::nothing || worker.doing == Doing::driving;
    if (!is_free || clock > worker.waiting_until) {
        return {};
    }
    return std::exchange(worker.waiting, {});
}

} // namespace

void act(State& state, int seat, const benday::Input& input) {
    constexpr float least_turning_stick = 0.15f;
    Worker& worker = state.world.crew[seat];
    const vec2 stick = vec2{input.controls.x, input.controls.y} / float{benday::full_stick};
    worker.stick = benday::limited(screen_right * stick.x + screen_up * stick.y, 1);

    const bool can_turn = worker.doing == Doing::nothing || worker.doing == Doing::lifting;
    if (can_turn && glm::length(worker.stick) > least_turning_stick) {
        worker.facing = glm::normalize(worker.stick);
    }
    for (const benday::Command& command : input.commands) {
        obey(state, seat, command);
    }

    // The time machine answers at once, even to someone who is knocked out.
    if (input.controls.buttons.pressed_since(worker.held).has(Button::special) &&
        !is_at_levers(state, seat)) {
        rewind_time(state, seat);
    }

    if (worker.doing == Doing::carried &&
        input.controls.buttons.pressed_since(worker.held) != Buttons{}) {
        wriggle(state, seat);
    }
    const Buttons pressed = due_presses(worker, input.controls.buttons, state.world.clock);
    if (worker.doing == Doing::driving) {
        work_cab(state, seat, pressed);
        return;
    }
    if (pressed.has(Button::dash)) {
        dash(state, seat);
    }
    if (pressed.has(Button::use)) {
        use(state, seat);
    } else if (pressed.has(Button::attack)) {
        attack(state, seat);
    } else if (is_at_levers(state, seat)) {
        work_levers(state, seat, pressed);
    }
}

} // namespace oddjobs::bin_day
