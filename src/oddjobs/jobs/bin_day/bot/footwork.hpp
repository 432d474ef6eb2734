#pragma once

#include "oddjobs/jobs/bin_day/bot/sight.hpp"

namespace oddjobs::bin_day {

struct Errand {
    vec2 from{};
    vec2 to{};
    float radius = 0; ///< Of whoever or whatever has to get through.
};

/// The way to run: straight there, or else round the first of the truck, the cars, the walls,
/// the hazards and the street corners that is in the way. A yard is entered and left by its gate.
vec2 way_to_run(const Level& level, const Sight& sight, benday::Pose truck, Errand errand);

/// The same push of the stick, or one that keeps out of whatever is about to arrive.
vec2 out_of_danger(const Sight& sight, int now, vec2 from, vec2 stick);

/// Whether a step that way would be into a ditch.
bool is_at_ditch(const Sight& sight, vec2 from, vec2 stick);

} // namespace oddjobs::bin_day
