#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {
namespace {

/// A table is higher than the one, so what stands on it takes a jump.
constexpr int reach_up = 550;
constexpr int reach_down = 1000;

bool needs_work(const Thing& thing, Side side) {
    return thing.bubble_ticks == 0 && thing.points_left_for(side) > 0;
}

void land_blow(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    if (alien.target == nothing) {
        alien.target = thing_in_reach(state, alien);
    }
    if (can_brew(state, alien.side, alien.target)) {
        state.pantries.at(index_of(Side::tidy)).making_ticks = 1;
        state.report(
            {Happening::began_brewing, state.things.at(alien.target).at, seat, alien.target});
    } else if (alien.target != nothing) {
        work_on(state, seat, alien.target, State::strength_of(alien));
    }
}

} // namespace

bool can_brew(const State& state, Side side, int thing) {
    const Pantry& machine = state.pantries.at(index_of(Side::tidy));
    return side == Side::tidy && thing == machine.thing && machine.is_stocked &&
           machine.making_ticks == 0 && state.things.at(thing).health == full_health;
}

int thing_in_reach(const State& state, const Alien& alien) {
    int best = nothing;
    int nearest = state.tuning.reach + 1;
    for (int index = 0; index < std::ssize(state.things); ++index) {
        const Thing& thing = state.things[index];
        const int above = thing.at.y - alien.at.y;
        const int distance = state.house.ring.distance(alien.at.x, thing.at.x);
        const bool is_level =
            floor_of(thing.at) == floor_of(alien.at) && above <= reach_up && above >= -reach_down;
        const bool is_wanted = needs_work(thing, alien.side) || can_brew(state, alien.side, index);
        if (is_level && is_wanted && distance < nearest) {
            nearest = distance;
            best = index;
        }
    }
    return best;
}

void swing(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    const Tuning& tuning = state.tuning;
    if (alien.swing_ticks > 0) {
        --alien.swing_ticks;
        if (alien.swing_ticks == tuning.swing_ticks - tuning.wind_up_ticks) {
            land_blow(state, seat);
        }
    }
    if (alien.swing_ticks > 0 || alien.work_wish_ticks == 0) {
        return;
    }
    alien.work_wish_ticks = 0;
    alien.swing_ticks = tuning.swing_ticks;
    alien.target = thing_in_reach(state, alien);
    if (alien.target != nothing) {
        const int gap = state.house.ring.gap(alien.at.x, state.things.at(alien.target).at.x);
        alien.facing = gap < 0 ? -1 : 1;
    }
    state.report({Happening::swung, alien.at, seat});
}

void work_on(State& state, int seat, int thing, int points) {
    Alien& alien = state.aliens.at(seat);
    Thing& worked = state.things.at(thing);
    if (!needs_work(worked, alien.side)) {
        return;
    }
    const Side owner_before = worked.owner;
    worked.work(alien.side, points);

    const bool is_tidy = alien.side == Side::tidy;
    if (worked.owner == owner_before) {
        state.report({is_tidy ? Happening::mended : Happening::damaged, worked.at, seat, thing});
        return;
    }
    ++alien.finished;
    state.report({is_tidy ? Happening::cleaned : Happening::broke, worked.at, seat, thing});
    if (alien.bubbles > 0) {
        --alien.bubbles;
        worked.bubble_ticks = state.tuning.bubble_ticks;
        state.report({Happening::bubbled, worked.at, seat, thing});
    }
}

} // namespace oddjobs::dust_up
