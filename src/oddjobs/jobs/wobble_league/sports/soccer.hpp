#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <vector>

namespace oddjobs::wobble_league {

constexpr float goal_line = 11.2f;
constexpr float goal_half_width = 2.6f;
constexpr float goal_depth = 2;
constexpr float crossbar_height = 3.5f;

/// The ground behind the east goal line, to either side of the goal. Hoardings shut it off.
std::vector<std::vector<vec2>> goal_wings(const Plan& plan);

} // namespace oddjobs::wobble_league
