#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"
#include "oddjobs/jobs/sundae_drive/city/block.hpp"

namespace oddjobs::sundae_drive {

/// A block's alleys, roads and pavements, on level ground. Lower layers come first, and so are
/// drawn last.
void add_ground(benday::MeshBuilder& mesh, const Block& block, const art::city::Style& style);

/// Centre lines, crossings and bays.
void add_markings(benday::MeshBuilder& mesh, const Block& block);

constexpr benday::Colour asphalt = benday::rgb(0x8f86c9);

} // namespace oddjobs::sundae_drive
