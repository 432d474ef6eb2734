#include "oddjobs/jobs/dust_up/rules/goodies.hpp"

#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int touch = 650;
constexpr int beside_pantry = 900;

void deliver(State& state, Goody goody, ivec2 at) {
    state.pickups.push_back({goody, at});
    state.report({Happening::goody_came, at});
}

void take(State& state, int seat, Goody goody) {
    Alien& alien = state.aliens.at(seat);
    const Tuning& tuning = state.tuning;
    switch (goody) {
    case Goody::coffee:
    case Goody::treat:
        alien.boost_ticks = tuning.boost_ticks;
        state.pantries.at(index_of(alien.side)).refill_ticks = tuning.refill_ticks + 1;
        state.report({Happening::boosted, alien.at, seat});
        break;
    case Goody::whirl:
        state.whirls.push_back(
            {seat, {alien.at.x, floor_of(alien.at)}, alien.facing, tuning.whirl_ticks});
        state.parcel_ticks = tuning.parcel_ticks;
        state.report({Happening::whirled, alien.at, seat});
        break;
    case Goody::bubbles:
        alien.bubbles = tuning.bubbles;
        state.parcel_ticks = tuning.parcel_ticks;
        state.report({Happening::took_bubbles, alien.at, seat});
        break;
    }
}

/// The machine brews only once it is pressed, and the bag spills by itself. Both stop when they
/// change sides.
void run_pantry(State& state, Side side) {
    Pantry& pantry = state.pantries.at(index_of(side));
    if (pantry.thing == nothing) {
        return;
    }
    const Thing& thing = state.things.at(pantry.thing);
    const bool is_machine = side == Side::tidy;
    if (runs_out(pantry.refill_ticks)) {
        pantry.is_stocked = true;
    }
    if (thing.owner != side || !pantry.is_stocked || (is_machine && pantry.making_ticks == 0)) {
        pantry.making_ticks = 0;
        return;
    }
    ++pantry.making_ticks;
    if (pantry.making_ticks >
        (is_machine ? state.tuning.brewing_ticks : state.tuning.spilling_ticks)) {
        pantry.is_stocked = false;
        pantry.making_ticks = 0;
        deliver(state, is_machine ? Goody::coffee : Goody::treat,
                {state.house.ring.wrap(thing.at.x + beside_pantry), thing.at.y});
    }
}

void deliver_parcel(State& state) {
    if (runs_out(state.parcel_ticks)) {
        const Goody goody = state.parcel_random.percent(50) ? Goody::whirl : Goody::bubbles;
        deliver(state, goody, state.parcel_random.pick(state.house.clearings));
    }
}

void run_whirl(State& state, Whirl& whirl) {
    const benday::Ring& ring = state.house.ring;
    const int step = state.tuning.whirl_speed;
    const Worker worker{state.aliens.at(whirl.seat).side, whirl.seat, whirl.direction};
    for (int index = 0; index < std::ssize(state.things); ++index) {
        const ivec2 at = state.things[index].at;
        const int ahead = ring.gap(whirl.at.x, at.x) * whirl.direction;
        if (floor_of(at) == whirl.at.y && ahead >= 0 && ahead < step) {
            work_on(state, worker, index, full_health);
        }
    }
    whirl.at.x = ring.wrap(whirl.at.x + step * whirl.direction);
    --whirl.ticks_left;
}

} // namespace

void take_goodies(State& state, int seat) {
    const Alien& alien = state.aliens.at(seat);
    std::erase_if(state.pickups, [&](const Pickup& pickup) {
        const bool is_touched = state.house.ring.distance(alien.at.x, pickup.at.x) <= touch &&
                                std::abs(alien.at.y - pickup.at.y) <= alien_height;
        const bool is_taken = is_touched && pickup.age >= arriving_ticks &&
                              pickup.is_for(alien.side) && alien.act != Act::in_tube;
        if (is_taken) {
            take(state, seat, pickup.goody);
        }
        return is_taken;
    });
}

void run_goodies(State& state) {
    for (Pickup& pickup : state.pickups) {
        ++pickup.age;
    }
    for (const Side side : both_sides) {
        run_pantry(state, side);
    }
    deliver_parcel(state);
    for (Whirl& whirl : state.whirls) {
        run_whirl(state, whirl);
    }
    std::erase_if(state.whirls, [](const Whirl& whirl) { return whirl.ticks_left == 0; });
    for (Thing& thing : state.things) {
        if (runs_out(thing.bubble_ticks)) {
            state.report({Happening::bubble_burst, thing.at});
        }
    }
}

} // namespace oddjobs::dust_up
