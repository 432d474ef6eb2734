#include "oddjobs/jobs/dust_up/rules/toys.hpp"

#include "oddjobs/jobs/dust_up/rules/knocks.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

constexpr int grabbing_reach = 1100;
constexpr int hand_height = 800;
constexpr int toy_touch = 500;
constexpr int throw_lift = 40; ///< Millimetres a tick.
constexpr int thrown_gravity = 3;
constexpr int pelt_push = 70;

/// It falls, and harms nothing more.
void rebound(Toy& toy) {
    toy.velocity = {-toy.velocity.x / 5, 80};
    toy.thrower = nothing;
}

/// A hand that has just reached out, and found nothing yet, catches what comes from in front.
bool is_catching(const Alien& alien, const Toy& toy) {
    constexpr int catching_ticks = 14;
    return alien.act == Act::taunting && alien.act_ticks <= catching_ticks &&
           alien.facing * toy.velocity.x < 0;
}

/// The open rival of its thrower that a toy touches, or `nothing`.
int rival_touched(const State& state, const Toy& toy) {
    for (int seat = 0; seat < state.seats(); ++seat) {
        const Alien& alien = state.aliens[seat];
        const int above = toy.at.y - alien.at.y;
        if (alien.side != state.aliens.at(toy.thrower).side && alien.is_open() && above >= 0 &&
            above <= alien_height + toy_touch / 2 &&
            state.house.ring.distance(toy.at.x, alien.at.x) <= toy_touch) {
            return seat;
        }
    }
    return nothing;
}

bool hits_thing(State& state, const Toy& toy) {
    for (int index = 0; index < std::ssize(state.things); ++index) {
        const Thing& thing = state.things[index];
        if (thing.owner == Side::tidy && thing.facts().effort == Effort::taps &&
            toy.at.y >= thing.at.y && state.house.are_within(toy.at, thing.at, toy_touch)) {
            work_on(state, {Side::mess, toy.thrower, way_of(toy.velocity.x)}, index, full_health);
            return true;
        }
    }
    return false;
}

void fly(State& state, int index) {
    Toy& toy = state.toys.at(index);
    const House& house = state.house;
    const int ground = house.ground_under(toy.at).y;
    const int highest = (ground == 0 && house.has_deck(toy.at.x) ? ceiling : roof) - toy_touch / 2;
    const bool is_afloat = state.conditions.is_weightless && toy.thrower != nothing;
    toy.velocity.y -= toy.thrower == nothing ? gravity : thrown_gravity;
    toy.velocity.y = is_afloat ? 0 : toy.velocity.y;
    toy.at = {house.ring.wrap(toy.at.x + toy.velocity.x),
              std::clamp(toy.at.y + toy.velocity.y, ground, highest)};
    if (toy.at.y == ground && toy.velocity.y < 0 && house.ground_under(toy.at) == toy.at) {
        toy = {.at = toy.at};
        state.report({Happening::toy_landed, toy.at});
        return;
    }
    // At the top of a drop it would pass for lying still.
    toy.velocity.y -= toy.velocity == ivec2{} ? 1 : 0;
    if (toy.thrower == nothing) {
        return;
    }
    const int seat = rival_touched(state, toy);
    if (seat != nothing && is_catching(state.aliens.at(seat), toy)) {
        grab_toy(state, seat, index);
    } else if (seat != nothing) {
        knock_down(state, seat,
                   {Happening::pelted, toy.thrower, Act::stunned, state.tuning.throw_stun_ticks,
                    way_of(toy.velocity.x) * pelt_push});
        rebound(toy);
    } else if (state.aliens.at(toy.thrower).side == Side::mess && hits_thing(state, toy)) {
        rebound(toy);
    }
}

} // namespace

int toy_held_by(const State& state, int seat) {
    const auto found = std::ranges::find(state.toys, seat, &Toy::holder);
    return found == state.toys.end() ? nothing : static_cast<int>(found - state.toys.begin());
}

int toy_in_reach(const State& state, const Alien& alien) {
    const auto found = std::ranges::find_if(state.toys, [&](const Toy& toy) {
        return toy.holder == nothing && state.house.are_within(toy.at, alien.at, grabbing_reach) &&
               std::abs(toy.at.y - alien.at.y - alien_height / 2) <= grabbing_reach;
    });
    return found == state.toys.end() ? nothing : static_cast<int>(found - state.toys.begin());
}

void grab_toy(State& state, int seat, int toy) {
    state.toys.at(toy) = {.at = state.toys.at(toy).at, .holder = seat};
    state.report({Happening::grabbed, state.aliens.at(seat).at, seat});
}

void throw_toy(State& state, int seat) {
    const Alien& alien = state.aliens.at(seat);
    if (const int toy = toy_held_by(state, seat); toy != nothing) {
        state.toys.at(toy) = {.at = alien.at + ivec2{0, hand_height},
                              .velocity = {alien.facing * state.tuning.throw_speed, throw_lift},
                              .thrower = seat};
        state.report({Happening::threw, alien.at, seat});
    }
}

void drop_toy(State& state, int seat) {
    if (const int toy = toy_held_by(state, seat); toy != nothing) {
        state.toys.at(toy).holder = nothing;
        rebound(state.toys.at(toy));
    }
}

void run_toys(State& state) {
    for (int index = 0; index < std::ssize(state.toys); ++index) {
        Toy& toy = state.toys[index];
        if (toy.holder != nothing) {
            toy.at = state.aliens.at(toy.holder).at + ivec2{0, hand_height};
        } else if (!toy.is_lying()) {
            fly(state, index);
        }
    }
}

} // namespace oddjobs::dust_up
