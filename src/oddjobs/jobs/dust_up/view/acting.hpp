#pragma once

#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// Changes the pose of an alien who only stands, runs or jumps into that of what it is doing.
void act_out(Pose& pose, const State& state, const Alien& alien, Moment moment);

} // namespace oddjobs::dust_up
