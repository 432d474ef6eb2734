#pragma once

#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// One chunk as the map shows it, about its middle.
struct MapLayer {
    Chunk chunk{};
    RegionId region{};
    MeshRef mesh;
    std::optional<vec2> depot;
    std::optional<vec2> landmark;
};

MapLayer make_sheet(const benday::EndlessRoads& roads, Chunk chunk);

/// The first few streets of the way from the driver to a goal, about the origin of the moment.
MeshRef make_route(const State& state, const Goal& goal);

} // namespace oddjobs::sundae_drive
