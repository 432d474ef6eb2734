#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Puts his van in a lane, bound for a site.
void bring_rival(State& state, const benday::Pose& pose);

/// Brings him to town once the crew has found its feet, drives him, and has him sell.
void move_rival(State& state);

/// A cone has hit his van. He stops to wipe it off, and his queue leaves.
void splat_rival(State& state, Rival& rival, int seat);

} // namespace oddjobs::sundae_drive
