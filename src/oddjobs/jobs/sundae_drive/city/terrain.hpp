#pragma once

#include "benday/roads/streets.hpp"
#include "oddjobs/jobs/sundae_drive/city/sites.hpp"

namespace oddjobs::sundae_drive {

/// The height of a lake's or the sea's surface. Land near water is at 0.
constexpr float water_level = -0.6f;

/// How high the ground is across one chunk. Heights and slopes match those of its neighbours.
class Terrain {
public:
    Terrain(const benday::EndlessRoads& roads, Chunk chunk);

    /// At a point that is measured from the chunk's middle. On a bridge it is the deck's height.
    float height(vec2 point) const;

    /// Metres of rise for each metre east, and south.
    vec2 slope(vec2 point) const;

private:
    std::array<float, 4> corners_{}; ///< Row by row.
    float hump_ = 0;                 ///< Of a hill or a bridge.
};

} // namespace oddjobs::sundae_drive
