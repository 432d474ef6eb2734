#pragma once

#include "oddjobs/jobs/bin_day/scenery/internal/site.hpp"

namespace oddjobs::bin_day {

/// Lays a street tile's tarmac, kerbs and pavements about the origin.
void add_road_surface(MeshBuilder& mesh, const Site& site);

/// Whether `add_road_surface` lays tarmac at that point of the town.
bool is_on_road(const RoadGrid& roads, vec2 point);

} // namespace oddjobs::bin_day
