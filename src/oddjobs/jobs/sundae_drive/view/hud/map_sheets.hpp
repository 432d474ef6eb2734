#pragma once

#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// One chunk as the map shows it, about its middle.
MeshRef make_sheet(const Neighbourhood& city, const ChunkPlan& plan);

/// The shortest way from the driver to a destination, about the origin of the moment.
MeshRef make_route(const State& state, const Destination& destination);

} // namespace oddjobs::sundae_drive
