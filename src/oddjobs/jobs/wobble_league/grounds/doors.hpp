#pragma once

#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// A swing so near to a gate's wheel turns it.
constexpr float wheel_reach = 6.8f;

/// Turns the wheels to the next sport, if somebody has swung at one.
void watch_wheels(Roam& roam);

/// Takes a gate, opens a door or starts a task, once somebody has stood on its mat for long enough.
void watch_mats(Roam& roam);

} // namespace oddjobs::wobble_league
