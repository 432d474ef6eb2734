#include "benday/crowd/internal/navmesh.hpp"

#include "benday/core/error.hpp"
#include "benday/core/hash.hpp"

#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <mutex>

namespace benday {
namespace {

constexpr float cell = 0.5f;
constexpr int walker_height_cells = 4;
constexpr int climb_cells = 1;

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

void require(bool succeeded) {
    if (!succeeded) {
        throw Error("no navigation mesh could be built: the ground plan is empty or too intricate");
    }
}

Owned<rcHeightfield> rasterise(rcContext& context, const GroundPlan& plan) {
    require(!plan.patches.empty());
    vec2 low = plan.patches.front().low;
    vec2 high = low;
    for (const GroundPlan::Patch& patch : plan.patches) {
        low = glm::min(low, patch.low - 2 * cell);
        high = glm::max(high, patch.high + 2 * cell);
    }
    const ivec2 cells = glm::ceil((high - low) / cell);
    const vec3 least = raised(low, -cell);
    const vec3 most = raised(high, cell * 2 * walker_height_cells);
    Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *field, cells.x, cells.y, &least.x, &most.x, cell, cell));

    for (const GroundPlan::Patch& patch : plan.patches) {
        const ivec2 first = glm::round((patch.low - low) / cell);
        const ivec2 end = glm::round((patch.high - low) / cell);
        for (int row = first.y; row < end.y; ++row) {
            for (int column = first.x; column < end.x; ++column) {
                require(
                    rcAddSpan(&context, *field, column, row, 0, 1, RC_WALKABLE_AREA, climb_cells));
            }
        }
    }
    return field;
}

void mark(rcContext& context, rcCompactHeightfield& ground, const Footprint& footprint, int area) {
    std::array<vec3, 4> corners{};
    std::ranges::transform(footprint.corners(), corners.begin(),
                           [](vec2 corner) { return raised(corner); });
    rcMarkConvexPolyArea(&context, &corners[0].x, corners.size(), -1, 1, area, ground);
}

Owned<rcCompactHeightfield> mark_surfaces(rcContext& context, const GroundPlan& plan) {
    Owned<rcCompactHeightfield> ground(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context, walker_height_cells, climb_cells,
                                      *rasterise(context, plan), *ground));
    require(rcErodeWalkableArea(&context, 1, *ground));
    for (const GroundPlan::Patch& patch : plan.patches) {
        const Footprint footprint{.centre = (patch.low + patch.high) / 2.0f,
                                  .half_size = (patch.high - patch.low) / 2.0f};
        mark(context, *ground, footprint, area_of(patch.surface));
    }
    for (const Footprint& obstacle : plan.obstacles) {
        mark(context, *ground, obstacle.grown(cell / 2), RC_NULL_AREA);
    }
    return ground;
}

Owned<rcPolyMesh> trace_polygons(rcContext& context, rcCompactHeightfield& ground) {
    constexpr int least_region_cells = 4;
    constexpr int merge_region_cells = 200;
    constexpr float most_error_cells = 0.8f;
    constexpr int longest_edge_cells = 24;
    // Streets are straight, so a sweep parts them well, in a fraction of a watershed's time.
    require(rcBuildRegionsMonotone(&context, ground, 0, least_region_cells, merge_region_cells));

    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    require(rcBuildContours(&context, ground, most_error_cells, longest_edge_cells, *contours,
                            RC_CONTOUR_TESS_WALL_EDGES | RC_CONTOUR_TESS_AREA_EDGES));
    Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    require(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
    std::fill_n(polygons->flags, polygons->npolys, 1);
    return polygons;
}

NavMesh build_navmesh(const GroundPlan& plan) {
    rcContext context(false);
    const Owned<rcPolyMesh> polygons = trace_polygons(context, *mark_surfaces(context, plan));

    dtNavMeshCreateParams parameters{};
    parameters.verts = polygons->verts;
    parameters.vertCount = polygons->nverts;
    parameters.polys = polygons->polys;
    parameters.polyAreas = polygons->areas;
    parameters.polyFlags = polygons->flags;
    parameters.polyCount = polygons->npolys;
    parameters.nvp = polygons->nvp;
    rcVcopy(parameters.bmin, polygons->bmin);
    rcVcopy(parameters.bmax, polygons->bmax);
    parameters.cs = cell;
    parameters.ch = cell;
    parameters.walkableHeight = cell * walker_height_cells;
    parameters.walkableClimb = cell * climb_cells;
    parameters.buildBvTree = true;

    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&parameters, &data, &size));
    NavMesh mesh(dtAllocNavMesh(), dtFreeNavMesh);
    require(dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)));
    return mesh;
}

std::uint64_t hash_of(const GroundPlan& plan) {
    Hasher hasher;
    for (const GroundPlan::Patch& patch : plan.patches) {
        hasher.add(patch.low.x, patch.low.y, patch.high.x, patch.high.y, patch.surface);
    }
    for (const Footprint& obstacle : plan.obstacles) {
        for (const vec2 corner : obstacle.corners()) {
            hasher.add(corner.x, corner.y);
        }
    }
    return hasher.result();
}

} // namespace

NavMesh navmesh_for(const GroundPlan& plan) {
    using Cached = std::pair<std::uint64_t, NavMesh>;
    static std::mutex mutex;
    static std::array<Cached, 2> cache; // The latest comes first.

    const std::uint64_t hash = hash_of(plan);
    const std::scoped_lock lock(mutex);
    if (cache[0].first != hash) {
        std::swap(cache[0], cache[1]);
    }
    if (cache[0].first != hash) {
        cache[0] = {hash, build_navmesh(plan)};
    }
    return cache[0].second;
}

} // namespace benday
