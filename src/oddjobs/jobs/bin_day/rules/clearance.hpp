#pragma once

#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// The place nearest to `wanted` where a disc touches neither the truck nor anything of the town.
/// `from` must lie in a street.
vec2 clear_place(const State& state, vec2 from, vec2 wanted, float radius);

} // namespace oddjobs::bin_day
