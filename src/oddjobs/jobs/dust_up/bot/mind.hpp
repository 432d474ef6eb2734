#pragma once

#include "oddjobs/jobs/dust_up/bot/routes.hpp"
#include "oddjobs/jobs/dust_up/house/ladder.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {

/// How well a bot plays. Times are in ticks, and chances in percent.
struct Knack {
    int pace_percent = 100;
    int between_presses = 0;
    int longest_pause = 0; ///< After each errand.
    int misjudgement = 0;  ///< The most by which it overrates how long an errand takes.
    int goody_worth = 0;   ///< The detour that it makes for one.
    int reaction = 0;      ///< From seeing a thing begin to answering it.
    int alertness = 0;     ///< The chance that it answers a danger at all.
    int temper = 0;        ///< The chance that it takes an opening.
    int beat_error = 0;    ///< The most by which it presses off the beat.
};

/// What the parts of one bot share.
struct Mind {
    const Alien& self() const {
        return state.aliens.at(seat);
    }

    /// In the dark, a bot sees no farther than a person.
    bool sees(ivec2 point) const {
        return !state.conditions.is_dark ||
               state.house.ring.distance(self().at.x, point.x) <= torch_reach;
    }

    int gap_to(ivec2 point) const {
        return state.house.ring.gap(self().at.x, point.x);
    }

    const State& state;
    int seat = 0;
    Knack knack;
    Habits habits;
    benday::Random random;
    Routes routes{state.house};
};

/// Controls with one button, which is let go first if it is still down.
inline benday::Controls press(const Alien& alien, benday::Button button, int push = 0) {
    benday::Controls controls{.x = push};
    if (!alien.held.has(button)) {
        controls.buttons.add(button);
    }
    return controls;
}

} // namespace oddjobs::dust_up
