#pragma once

#include "benday/crowd/ground_plan.hpp"

#include <recastnavigation/DetourNavMesh.h>

#include <memory>

namespace benday {

using NavMesh = std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)>;

/// Recast keeps area 0 for what cannot be walked on.
constexpr int area_of(int surface) {
    return surface + 1;
}

/// Throws `Error` if the plan is empty or too intricate.
NavMesh build_navmesh(const GroundPlan& plan);

} // namespace benday
