#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// The deck of a bridge whose lane runs along z, about the origin. It covers the whole tile.
void add_bridge_deck(MeshBuilder& mesh, Random& random);

/// The side of that bridge that faces +z once it is turned: parapet, arches and piers. The river
/// runs along z, and the wall stands on the tile's edge.
void add_bridge_side(MeshBuilder& mesh);

} // namespace oddjobs::bin_day
