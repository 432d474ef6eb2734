#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"
#include "oddjobs/jobs/sundae_drive/city/block.hpp"

namespace oddjobs::sundae_drive {

/// A block's lawns, sand and water, to be draped over its terrain. There is none under the streets.
void add_land(benday::MeshBuilder& mesh, const Block& block, const art::city::Style& style);

} // namespace oddjobs::sundae_drive
