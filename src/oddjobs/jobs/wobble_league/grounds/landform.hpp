#pragma once

#include "oddjobs/jobs/wobble_league/grounds/terrain.hpp"

namespace oddjobs::wobble_league {

/// The land at one point, which the terrain samples once for each metre.
struct Landform {
    float height = 0;
    float depth = 0; ///< In the park.
};

Landform landform_at(vec2 place);

} // namespace oddjobs::wobble_league
