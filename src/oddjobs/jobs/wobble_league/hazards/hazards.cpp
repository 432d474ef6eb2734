#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/hazards/crusher.hpp"
#include "oddjobs/jobs/wobble_league/hazards/grabbers.hpp"
#include "oddjobs/jobs/wobble_league/hazards/raft.hpp"
#include "oddjobs/jobs/wobble_league/hazards/stage.hpp"
#include "oddjobs/jobs/wobble_league/hazards/train.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// In the order of the arenas.
constexpr std::array<Hazards, arena_names.size()> all_hazards{{{add_magnet, run_crusher},
                                                               {add_tentacles, run_raft},
                                                               {nullptr, run_train},
                                                               {add_trapdoors, run_stage}}};

const Hazards& hazards_of(const State& state) {
    return all_hazards.at(static_cast<std::size_t>(state.fixture.arena));
}

void bounce_off(State& state, Rigids::Body bumper, Rigids::Body body, vec3 at, vec3 away) {
    if (std::ranges::count(state.bumpers, bumper) == 0) {
        return;
    }
    const vec2 to_middle = benday::direction_of(-on_ground(at));
    const Knock knock{benday::direction_of(on_ground(away) + to_middle), 8 * state.rowdiness};
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        if (state.animals[seat].body == body && state.animals[seat].can_be_knocked()) {
            knock_animal(state, seat, knock);
            state.report({Happening::bumped, at});
        }
    }
    for (Ball& ball : state.balls) {
        if (ball.body == body && ball.holder == nobody) {
            knock_ball(state, ball, {knock.direction, 1.5f * knock.speed});
            state.report({Happening::bumped, at});
        }
    }
}

} // namespace

Cycle::Cycle(const State& state, float seconds, float offset) {
    const int period = benday::to_ticks(seconds / state.liveliness());
    const int clock = state.arena_clock + static_cast<int>(offset * static_cast<float>(period));
    count = clock / period;
    since = clock % period;
    until = period - since;
}

bool Cycle::is_within(int steps) const {
    return count > 0 && since < steps;
}

void add_hazards(State& state) {
    for (const Bumper& bumper : state.plan().bumpers) {
        state.bumpers.push_back(state.world.add({.stance = {bumper.centre},
                                                 .radius = bumper.radius,
                                                 .kind = kind::scenery,
                                                 .meets = kind::bodies | kind::ball | kind::head}));
    }
    if (hazards_of(state).add != nullptr) {
        hazards_of(state).add(state);
    }
}

void run_hazards(State& state) {
    state.dangers.clear();
    if (state.is_held) {
        return;
    }
    ++state.arena_clock;
    hazards_of(state).run(state);
    run_grabbers(state);
}

void settle_bumpers(State& state) {
    for (const Rigids::Touch& touch : state.world.touches()) {
        bounce_off(state, touch.other, touch.one, touch.at, touch.normal);
        bounce_off(state, touch.one, touch.other, touch.at, -touch.normal);
    }
}

void calm_hazards(State& state) {
    state.arena_clock = state.random.below(benday::to_ticks(3));
    for (Grabber& grabber : state.grabbers) {
        grabber.step = Grabber::Step::idling;
        grabber.tip = grabber.rest;
    }
    for (Animal& animal : state.animals) {
        animal.drift = {};
    }
    for (const Rigids::Body lid : state.lids) {
        state.world.put(lid, {});
    }
}

benday::Stance stance_of(const State& state, std::size_t surface) {
    if (surface < Pitch::first_mover) {
        return {};
    }
    if (state.plan().turntable > 0) {
        return {.turn = benday::turn_toward(state.turntable)};
    }
    return carriage_stance(state, surface - Pitch::first_mover);
}

} // namespace oddjobs::wobble_league
