#pragma once

#include "benday/crowd/ground_plan.hpp"

#include <recastnavigation/DetourNavMesh.h>

#include <memory>

namespace benday {

/// Crowds only read it, so they may share one.
using NavMesh = std::shared_ptr<dtNavMesh>;

/// Recast keeps area 0 for what cannot be walked on.
constexpr int area_of(int surface) {
    return surface + 1;
}

/// The last two are cached, since a town is often shown again: on a page, and then in play.
/// Throws `Error` if the plan is empty or too intricate.
NavMesh navmesh_for(const GroundPlan& plan);

} // namespace benday
