#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include "oddjobs/jobs/dust_up/rules/chains.hpp"
#include "oddjobs/jobs/dust_up/rules/debris.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

/// A table is higher than the one, so what stands on it takes a jump.
constexpr int reach_up = 550;
constexpr int reach_down = 1000;
constexpr int fumble_ticks = 18;
constexpr int petted_ticks = 45; ///< For which the pet stands still when it is touched.

bool needs_work(const Thing& thing, Side side) {
    return thing.bubble_ticks == 0 && thing.points_left_for(side) > 0;
}

bool can_reach(const State& state, const Alien& alien, const Thing& thing) {
    const int above = thing.at.y - alien.at.y;
    return above <= reach_up && above >= -reach_down &&
           state.house.are_within(alien.at, thing.at, state.tuning.reach);
}

template <typename Test>
int nearest_thing(const State& state, const Alien& alien, const Test& is_wanted) {
    int best = nothing;
    int nearest = state.house.ring.length;
    for (int index = 0; index < std::ssize(state.things); ++index) {
        const Thing& thing = state.things[index];
        const int distance = state.house.ring.distance(alien.at.x, thing.at.x);
        if (distance < nearest && can_reach(state, alien, thing) && is_wanted(index)) {
            nearest = distance;
            best = index;
        }
    }
    return best;
}

Worker worker_in(const State& state, int seat) {
    const Alien& alien = state.aliens.at(seat);
    return {alien.side, seat, alien.facing};
}

void miss_beat(State& state, int seat, int thing) {
    Alien& alien = state.aliens.at(seat);
    Thing& fumbled = state.things.at(thing);
    if (fumbled.owner != alien.side) {
        fumbled.work(fumbled.owner, full_health);
    }
    alien.begin(Act::recovering, fumble_ticks);
    state.report({Happening::missed_beat, fumbled.at, seat, thing});
}

/// What follows when a thing has changed sides.
void finish(State& state, const Worker& worker, int thing) {
    Thing& won = state.things.at(thing);
    const bool is_tidy = worker.side == Side::tidy;
    state.report({is_tidy ? Happening::cleaned : Happening::broke, won.at, worker.seat, thing,
                  worker.links});
    if (!is_tidy && state.terms.has(Feature::chains)) {
        state.longest_chain = std::max(state.longest_chain, worker.links + 1);
        scatter_debris(state, won.at, won.facts().effort == Effort::hold ? 2 : 1);
        start_collapse(state, worker, thing);
    }
    if (worker.seat == nothing) {
        return;
    }
    Alien& alien = state.aliens.at(worker.seat);
    ++alien.finished;
    if (alien.bubbles > 0) {
        --alien.bubbles;
        won.bubble_ticks = state.tuning.bubble_ticks;
        state.report({Happening::bubbled, won.at, worker.seat, thing});
    }
}

} // namespace

bool can_brew(const State& state, Side side, int thing) {
    const Pantry& machine = state.pantries.at(index_of(Side::tidy));
    return side == Side::tidy && thing != nothing && thing == machine.thing && machine.is_stocked &&
           machine.making_ticks == 0 && state.things.at(thing).health == full_health;
}

Effort effort_for(const State& state, const Thing& thing) {
    if (thing.is_bolted) {
        return Effort::hold;
    }
    const Effort effort = thing.facts().effort;
    return effort == Effort::hold && state.conditions.is_weightless ? Effort::taps : effort;
}

Effort effort_of_press(const State& state, Side side, int thing) {
    return can_brew(state, side, thing) ? Effort::taps : effort_for(state, state.things.at(thing));
}

int ticks_past_beat(const State& state) {
    const int beat = state.tuning.beat_ticks;
    return (state.tick + beat / 2) % beat - beat / 2;
}

int thing_in_reach(const State& state, const Alien& alien) {
    return nearest_thing(state, alien, [&](int index) {
        return needs_work(state.things[index], alien.side) || can_brew(state, alien.side, index);
    });
}

int thing_to_bolt(const State& state, const Alien& alien) {
    if (alien.side != Side::tidy || alien.bolt_rest_ticks > 0 ||
        !state.terms.has(Feature::chains)) {
        return nothing;
    }
    return nearest_thing(state, alien, [&](int index) {
        const Thing& thing = state.things[index];
        return thing.health == full_health && !thing.is_bolted && thing.kind != Kind::pet;
    });
}

void begin_work(State& state, int seat, int thing) {
    Alien& alien = state.aliens.at(seat);
    const Thing& worked = state.things.at(thing);
    const Tuning& tuning = state.tuning;
    const Effort effort = effort_of_press(state, alien.side, thing);
    const int gap = state.house.ring.gap(alien.at.x, worked.at.x);
    alien.target = thing;
    alien.facing = gap == 0 ? alien.facing : way_of(gap);
    if (effort == Effort::hold) {
        const int ticks = worked.is_bolted ? tuning.prising_ticks : tuning.heave_ticks;
        alien.begin(Act::heaving, ticks / State::strength_of(alien));
        state.report({Happening::heaved, worked.at, seat, thing});
    } else if (effort == Effort::rhythm &&
               std::abs(ticks_past_beat(state)) > state.terms.leeway(tuning.beat_window_ticks)) {
        miss_beat(state, seat, thing);
    } else {
        alien.begin(Act::tapping, tuning.swing_ticks);
        state.report({Happening::swung, alien.at, seat});
    }
}

void tap(State& state, int seat) {
    const Alien& alien = state.aliens.at(seat);
    if (alien.act_ticks != state.tuning.wind_up_ticks) {
        return;
    }
    if (can_brew(state, alien.side, alien.target)) {
        state.pantries.at(index_of(Side::tidy)).making_ticks = 1;
        state.report(
            {Happening::began_brewing, state.things.at(alien.target).at, seat, alien.target});
    } else {
        work_on(state, worker_in(state, seat), alien.target, State::strength_of(alien));
    }
}

void heave(State& state, int seat, bool is_held) {
    Alien& alien = state.aliens.at(seat);
    const int thing = alien.target;
    Thing& worked = state.things.at(thing);
    if (!needs_work(worked, alien.side) || !can_reach(state, alien, worked)) {
        alien.act = Act::none;
    } else if (!is_held) {
        alien.act = Act::none;
        state.report({Happening::let_go, worked.at, seat, thing});
    } else if (alien.act_ticks_left() <= 0) {
        if (worked.is_bolted) {
            worked.is_bolted = false;
            state.report({Happening::prised, worked.at, seat, thing});
        } else {
            work_on(state, worker_in(state, seat), thing, 1);
        }
        alien.act = Act::none;
        if (needs_work(worked, alien.side) && effort_for(state, worked) == Effort::hold) {
            begin_work(state, seat, thing);
        }
    }
}

void drive_bolt(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    Thing& bolted = state.things.at(alien.target);
    if (bolted.owner != Side::tidy) {
        return;
    }
    for (Thing& thing : state.things) {
        thing.is_bolted = false;
    }
    bolted.is_bolted = true;
    bolted.health = full_health;
    alien.bolt_rest_ticks = state.tuning.bolt_rest_ticks;
    state.report({Happening::bolted, bolted.at, seat, alien.target});
}

void work_on(State& state, const Worker& worker, int thing, int points) {
    Thing& worked = state.things.at(thing);
    if (!needs_work(worked, worker.side) || worked.is_bolted) {
        return;
    }
    const Side owner_before = worked.owner;
    worked.work(worker.side, points);
    if (thing == state.pet.thing) {
        state.pet.rest_ticks = petted_ticks;
    }
    if (worked.owner != owner_before) {
        finish(state, worker, thing);
    } else {
        state.report({worker.side == Side::tidy ? Happening::mended : Happening::damaged, worked.at,
                      worker.seat, thing});
    }
}

} // namespace oddjobs::dust_up
