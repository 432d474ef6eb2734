#include "oddjobs/jobs/dust_up/rules/fight.hpp"

#include "oddjobs/jobs/dust_up/rules/knocks.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

constexpr int reach_behind = 300;
constexpr int broom_clearance = 450; ///< Feet this far above the cleaner's are out of its way.
constexpr int mallet_clearance = 1900;
constexpr int reach_below = 1100;
constexpr int follow_through_ticks = 12; ///< After a hit.
constexpr int shove_ticks = 28;
constexpr int clang_window_ticks = 8;
constexpr int clang_ticks = 22;
constexpr int clang_push = 130;

/// Two strikes that land at about the same time meet in the air.
bool is_parrying(const State& state, const Alien& alien, const Alien& other) {
    return other.act == Act::winding_up && other.act_ticks_left() <= clang_window_ticks &&
           is_in_the_way(state, other, alien, cell_width / 2);
}

void clang(State& state, int seat, Alien& other) {
    Alien& alien = state.aliens.at(seat);
    const int half_way = state.house.ring.gap(alien.at.x, other.at.x) / 2;
    for (Alien* each : {&alien, &other}) {
        each->begin(Act::recovering, clang_ticks);
        each->velocity.x = -each->facing * clang_push;
    }
    state.report(
        {Happening::clanged, {state.house.ring.wrap(alien.at.x + half_way), alien.at.y}, seat});
}

/// The broom trips a rival who is busy or running, and only shoves one who stands ready.
Knock knock_for(const State& state, int seat, const Alien& other) {
    const Alien& alien = state.aliens.at(seat);
    const Weapon& weapon = weapon_of(state, alien);
    const int push = alien.facing * weapon.push;
    if (alien.side == Side::mess) {
        return {Happening::bonked, seat, Act::stunned, weapon.stun_ticks, push};
    }
    if (other.act == Act::none && std::abs(other.velocity.x) < state.tuning.speed / 2) {
        return {Happening::shoved, seat, Act::shoved, shove_ticks, push * 5 / 4};
    }
    return {Happening::tripped, seat, Act::tripped, weapon.stun_ticks, push * 3 / 4};
}

} // namespace

const Weapon& weapon_of(const State& state, const Alien& alien) {
    return state.tuning.weapons.at(index_of(alien.side));
}

bool is_in_the_way(const State& state, const Alien& striker, const Alien& target, int slack) {
    const int ahead = state.house.ring.gap(striker.at.x, target.at.x) * striker.facing;
    const int above = target.at.y - striker.at.y;
    const int clearance = striker.side == Side::tidy ? broom_clearance : mallet_clearance;
    const bool is_past_deck =
        floor_of(target.at) != floor_of(striker.at) && state.house.has_deck(target.at.x);
    return target.side != striker.side && ahead >= -reach_behind &&
           ahead <= weapon_of(state, striker).reach + slack && above < clearance &&
           above > -reach_below && !is_past_deck;
}

bool has_rival_in_reach(const State& state, const Alien& alien) {
    return std::ranges::any_of(state.aliens, [&](const Alien& other) {
        return other.is_open() && is_in_the_way(state, alien, other);
    });
}

bool has_rival_coming(const State& state, const Alien& alien) {
    return std::ranges::any_of(state.aliens, [&](const Alien& other) {
        return other.guarded_ticks < clang_ticks && floor_of(other.at) == floor_of(alien.at) &&
               is_in_the_way(state, alien, other, cell_width + cell_width / 4);
    });
}

void wind_up(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    alien.begin(Act::winding_up, state.terms.leeway(weapon_of(state, alien).wind_up_ticks));
    state.report({alien.side == Side::tidy ? Happening::raised_broom : Happening::raised_mallet,
                  alien.at, seat});
}

void strike(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    state.report({Happening::struck, alien.at, seat});
    bool has_hit = false;
    for (int victim = 0; victim < state.seats(); ++victim) {
        Alien& other = state.aliens[victim];
        if (!is_in_the_way(state, alien, other)) {
            continue;
        }
        if (is_parrying(state, alien, other)) {
            clang(state, seat, other);
            return;
        }
        if (other.is_open()) {
            knock_down(state, victim, knock_for(state, seat, other));
            has_hit = true;
        } else if (other.act == Act::rolling) {
            state.report({Happening::dodged, other.at, victim});
        }
    }
    alien.begin(Act::recovering,
                has_hit ? follow_through_ticks : weapon_of(state, alien).miss_ticks);
}

bool can_roll(const Alien& alien) {
    const bool is_breakable = alien.is_free() || alien.act == Act::tapping ||
                              alien.act == Act::heaving || alien.act == Act::winding_up;
    return is_breakable && alien.roll_rest_ticks == 0 && alien.lift == nothing;
}

void roll(State& state, int seat, int push) {
    Alien& alien = state.aliens.at(seat);
    alien.facing = push == 0 ? alien.facing : way_of(push);
    alien.begin(Act::rolling, state.tuning.roll_ticks);
    alien.roll_rest_ticks = state.tuning.roll_ticks + state.tuning.roll_rest_ticks;
    state.report({Happening::rolled, alien.at, seat});
}

} // namespace oddjobs::dust_up
