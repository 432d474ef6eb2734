#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// How far from the middle an animal may stand.
float ring_radius(const State& state);
/// The radius that the ring is about to shrink to, for the last two seconds before it does.
std::optional<float> next_ring_radius(const State& state);

} // namespace oddjobs::wobble_league
