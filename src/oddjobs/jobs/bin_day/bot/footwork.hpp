#pragma once

#include "oddjobs/jobs/bin_day/bot/sight.hpp"

namespace oddjobs::bin_day {

struct Errand {
    vec2 from{};
    vec2 to{};
    float radius = 0; ///< Of whoever or whatever has to get through.
};

/// The way to run: straight there, or else round the first of the truck, the cars, the fires and
/// the street corners that is in the way.
vec2 way_to_run(const Town& town, const Sight& sight, benday::Pose truck, const Errand& errand);

} // namespace oddjobs::bin_day
