#pragma once

#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// One chunk as the map shows it, about its middle.
MeshRef make_sheet(const Neighbourhood& city, const ChunkPlan& plan);

/// A line along a route, about the middle of `origin`.
MeshRef make_route(const Route& route, Chunk origin);

} // namespace oddjobs::sundae_drive
