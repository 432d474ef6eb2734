#pragma once

#include "benday/crowd/ground_plan.hpp"
#include "oddjobs/jobs/bin_day/town/town.hpp"

namespace oddjobs::bin_day {

enum class Footing { pavement, crossing, road };

/// The town's streets as passers-by see them: pavements are cheap, stripes cost a little more, and
/// the open road is dear. In the village all ground costs the same.
benday::GroundPlan plan_footpaths(const Town& town);

/// Two places on each pavement of every straight street.
std::vector<vec2> strolling_places(const Town& town);

} // namespace oddjobs::bin_day
