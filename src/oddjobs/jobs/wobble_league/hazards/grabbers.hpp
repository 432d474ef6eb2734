#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// How long a grabber rears up before it strikes, and how near to its tip it hits.
constexpr int grabber_warning_ticks = 66;
constexpr float grasp = 1.5f;
/// From the warning's start until a catch is let go.
constexpr int grab_ticks = grabber_warning_ticks + 75;

/// Sets any idle grabber at anything that it can reach.
void pick_a_fight(State& state);
/// A tentacle kicks, or grabs and throws. The magnet drops its catch under the crusher. Ducking
/// beats them all.
void run_grabbers(State& state);

} // namespace oddjobs::wobble_league
