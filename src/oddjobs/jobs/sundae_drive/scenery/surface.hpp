#pragma once

#include "benday/geometry/placement.hpp"
#include "oddjobs/jobs/sundae_drive/city/neighbourhood.hpp"

namespace oddjobs::sundae_drive {

constexpr float pavement_height = 0.15f;

/// Lawns lie a little lower than roads, so that a coarse mesh of them never shows through.
constexpr float land_height = -0.15f;

/// From a pavement's back edge, the ground slopes down to the land over so many metres.
constexpr float verge_width = 1.8f;

/// The height of what is drawn underfoot at a point of a block, over the terrain.
float paving_height(const Block& block, vec2 point);

/// The same with the terrain, for a point that is measured from the origin.
float surface_height(const Neighbourhood& city, vec2 point);

/// Lifts a model that stands at a point of a block onto the terrain, and shears it to the slope, so
/// that its walls stay upright and its foot meets the ground all round.
benday::mat4 onto_slope(const Block& block, vec2 point);

} // namespace oddjobs::sundae_drive
