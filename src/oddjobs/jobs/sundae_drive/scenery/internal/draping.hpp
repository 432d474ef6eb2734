#pragma once

#include "benday/geometry/mesh.hpp"
#include "oddjobs/jobs/sundae_drive/city/block.hpp"

namespace oddjobs::sundae_drive {

/// Lays a mesh that was built on level ground over a block's terrain.
void drape(benday::Mesh& mesh, const Block& block);

/// Makes pools of light under a block's lamps, by setting what a ground mesh glows with at night.
/// That costs nothing to draw, where a light for each lamp would cost in every pixel.
void bake_lamplight(benday::Mesh& mesh, const Block& block);

} // namespace oddjobs::sundae_drive
