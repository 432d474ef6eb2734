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

Move run_to(const Moment& moment, vec2 place);

/// Runs to a place, and presses once it is well within reach.
Move run_and_press(const Moment& moment, vec2 place, float reach, benday::Button button);

/// The next move toward getting a chore done.
Move carry_out(const Moment& moment, const Chore& chore);

} // namespace oddjobs::bin_day
