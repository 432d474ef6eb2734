#include "oddjobs/jobs/dust_up/rules/knocks.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/dust_up/rules/debris.hpp"
#include "oddjobs/jobs/dust_up/rules/toys.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int stun_hop = 90; ///< Millimetres a tick.
constexpr int swallowed_ticks = benday::to_ticks(1);
constexpr int startled_percent = 150; ///< Of a knock's time, in the dark.

void put_down(State& state, int seat, Act act, int ticks) {
    Alien& alien = state.aliens.at(seat);
    // One against two gets up in half the time, and stays safe for twice as long.
    const int toughness = alien.is_alone() ? 2 : 1;
    alien.begin(act, ticks / toughness);
    alien.guarded_ticks = alien.act_length + state.tuning.guard_ticks * toughness;
    alien.wishes = {};
    drop_toy(state, seat);
}

} // namespace

void knock_down(State& state, int seat, const Knock& knock) {
    Alien& alien = state.aliens.at(seat);
    put_down(state, seat, knock.act,
             state.conditions.is_dark ? knock.ticks * startled_percent / 100 : knock.ticks);
    alien.velocity.x = knock.push;
    if (knock.act == Act::stunned && knock.push != 0) {
        alien.velocity.y = stun_hop;
        alien.is_standing = false;
    }
    if (knock.what == Happening::bonked) {
        spill_bag(state, seat);
    }
    if (knock.by != nothing) {
        ++state.aliens.at(knock.by).clashes;
    }
    state.report({knock.what, alien.at, knock.by});
}

void swallow(State& state, int seat, ivec2 mouth, Happening what) {
    Alien& alien = state.aliens.at(seat);
    if (!alien.is_open() && (!alien.is_down() || alien.act == Act::swallowed)) {
        return;
    }
    put_down(state, seat, Act::swallowed, swallowed_ticks);
    alien.guarded_ticks += state.tuning.guard_ticks; // It has a mouth to get away from.
    alien.at = mouth;
    alien.velocity = {};
    state.report({what, mouth, seat});
}

int count_clashes(const State& state) {
    int clashes = 0;
    for (const Alien& alien : state.aliens) {
        clashes += alien.clashes;
    }
    return clashes;
}

} // namespace oddjobs::dust_up
