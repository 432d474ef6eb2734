#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// Lays a village street tile's earth, cobbles and verges about the origin.
void add_lane_surface(MeshBuilder& mesh, const Site& site);

} // namespace oddjobs::bin_day
