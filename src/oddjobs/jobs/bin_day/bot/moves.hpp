#pragma once

#include "oddjobs/jobs/bin_day/bot/chores.hpp"

namespace oddjobs::bin_day {

/// What a bot knows at one tick. Of the level it reads only what a person can: the streets, the
/// minimap and the rules' numbers.
struct Moment {
    const Level& level;
    const Sight& sight;
    int seat = 0;
    Body me;
    benday::Pose truck; ///< Its guess, from the old sight.
    int now = 0;
};

/// What a bot wants to do with its hands on the controls.
struct Move {
    vec2 stick{}; ///< In the world's axes.
    std::optional<benday::Button> press;
    bool is_far = false;
};

/// The next move toward getting a chore done.
Move carry_out(const Moment& moment, const Chore& chore);

/// The next move with a bin or a skip in hand, which it has held for so many ticks.
Move deliver(const Moment& moment, int ticks_held);

} // namespace oddjobs::bin_day
