#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// Where a load would go from where it is. A target that lies roughly the way that the worker faces
/// draws it to itself.
Target target_for(const State& state, int seat, const Load& load);

/// Whether a worker holds a mate, or a load that is light enough for it to throw.
bool can_throw(const State& state, int seat);

/// Where `attack` would throw what a worker holds.
Target throw_target(const State& state, int seat);

/// The truck's body hides the hopper from anyone ahead of its middle, unless it is a wide one.
bool can_throw_into_hopper(const Level& level, benday::Pose truck, vec2 from, float range);

/// How far a worker can throw at a rival, which is a large target.
float rival_throw_range(const Level& level, int seat);

} // namespace oddjobs::bin_day
