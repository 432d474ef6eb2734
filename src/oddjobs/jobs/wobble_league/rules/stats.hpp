#pragma once

#include "benday/core/report.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// A match's figures so far, for commands to print.
benday::Report stats_of(const State& state);

/// A team's points as the scoreboard shows them.
int shown_points(const State& state, int team);

} // namespace oddjobs::wobble_league
