#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// Paints a street tile's lines and crossings about the origin, and sets in its ironwork.
void add_road_markings(MeshBuilder& mesh, const Site& site);

} // namespace oddjobs::bin_day
