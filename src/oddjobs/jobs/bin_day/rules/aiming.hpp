#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Where `attack` would throw the load or the mate that a worker holds. A target that lies roughly
/// the way that the worker faces draws the throw to itself.
Target throw_target(const State& state, int seat);

/// The truck's body hides the hopper from anyone ahead of its middle, unless it is a wide one.
bool can_throw_into_hopper(const Level& level, benday::Pose truck, vec2 from, float range);

/// How far a worker can throw at a rival, which is a large target.
float rival_throw_range(const Level& level, int seat);

} // namespace oddjobs::bin_day
