#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Whether seconds with the crown count double, as they do for the last sixth of a match.
bool is_crown_doubled(const State& state);
/// The crown, which is away while it is worn.
const Ball& crown_of(const State& state);

} // namespace oddjobs::wobble_league
