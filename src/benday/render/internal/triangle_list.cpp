#include "benday/render/internal/triangle_list.hpp"

#include "benday/core/assert.hpp"
#include "benday/scene/camera.hpp"

#include <algorithm>
#include <numeric>

namespace benday {
namespace {

/// For each vertex, the area of the connected part that it belongs to. It is a union-find.
std::vector<float> solid_areas(std::span<const vec3> positions, const Indices& corners) {
    Indices parents(positions.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](std::uint32_t vertex) {
        while (parents[vertex] != vertex) {
            vertex = parents[vertex] = parents[parents[vertex]];
        }
        return vertex;
    };
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        BENDAY_ASSERT(corners[corner] < positions.size());
        const std::uint32_t root = root_of(corners[corner - corner % 3]);
        parents[root_of(corners[corner])] = root;
    }
    std::vector<float> areas(positions.size());
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const vec3 corner = positions[corners[first]];
        areas[root_of(corners[first])] +=
            glm::length(glm::cross(positions[corners[first + 1]] - corner,
                                   positions[corners[first + 2]] - corner)) /
            2;
    }
    for (std::uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
        areas[vertex] = areas[root_of(vertex)];
    }
    return areas;
}

/// A triangle's side is its plane times `eye`. It is kept if that is at least `least_side`, and its
/// solid's area times `upright + per_side * side` is at least `least_area`.
struct ClusterTest {
    glm::vec4 eye{};
    float least_side = 0;
    float least_area = 0;
    float upright = 1;
    float per_side = 0;
};

ClusterTest test_for(const TriangleCulling& culling, const Bounds& cluster) {
    const vec3 centre = cluster.centre();
    const float distance = glm::length(vec3{culling.eye} - centre * culling.eye.w);
    const glm::vec4 to_w = glm::transpose(culling.mesh_to_clip)[3];
    const float nearest_w = std::max(
        glm::dot(to_w, {centre, 1}) - glm::dot(glm::abs(vec3{to_w}), cluster.size()) / 2, 0.0f);
    const bool foreshortens = culling.foreshortens && culling.cull != Cull::none && nearest_w > 0;
    const float side = culling.cull == Cull::front ? -1 : 1;
    return {.eye = culling.cull == Cull::none ? glm::vec4{} : culling.eye * side,
            .least_side = -culling.slack * distance,
            .least_area = culling.least_area * nearest_w * nearest_w,
            .upright = foreshortens ? 0.0f : 1.0f,
            .per_side = foreshortens ? 1 / distance : 0};
}

} // namespace

TriangleList::TriangleList(std::span<const vec3> positions, const Indices& corners) {
    BENDAY_ASSERT(corners.size() % 3 == 0);
    if (corners.empty()) {
        return;
    }
    const std::vector<float> areas = solid_areas(positions, corners);
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        if (triangles_.size() % cluster_triangles == 0) {
            clusters_.emplace_back();
        }
        Triangle& triangle = triangles_.emplace_back();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            triangle.corners.at(corner) = corners[first + corner];
            clusters_.back().take_in(positions[corners[first + corner]]);
        }
        const auto [a, b, c] = triangle.corners;
        const vec3 area = glm::cross(positions[b] - positions[a], positions[c] - positions[a]);
        const vec3 normal = glm::length(area) > 0 ? glm::normalize(area) : vec3{};
        triangle.plane = {normal, -glm::dot(normal, positions[a])};
        triangle.solid_area = areas[a];
    }
}

void TriangleList::append(Indices& out, const Placing& placing,
                          const std::optional<TriangleCulling>& culling) const {
    std::size_t end = out.size();
    out.resize(end + 3 * triangles_.size());
    const Frustum frustum(culling ? culling->mesh_to_clip : mat4{1});
    // The last corner stays last, since it gives a flat triangle its colour.
    const std::size_t swapped = placing.is_mirrored ? 1 : 0;
    const auto ordered = [&](std::size_t step, std::size_t count) {
        return placing.is_last_first ? count - 1 - step : step;
    };

    for (std::size_t step = 0; step < clusters_.size(); ++step) {
        const std::size_t cluster = ordered(step, clusters_.size());
        if (culling && !frustum.touches(clusters_[cluster])) {
            continue;
        }
        const ClusterTest test = culling ? test_for(*culling, clusters_[cluster]) : ClusterTest{};
        const std::size_t first = cluster * cluster_triangles;
        const std::size_t count = std::min(cluster_triangles, triangles_.size() - first);
        for (std::size_t within = 0; within < count; ++within) {
            // Each is written, and only then kept or not: a branch here could not be predicted.
            const Triangle& triangle = triangles_[first + ordered(within, count)];
            out[end + swapped] = placing.first_vertex + triangle.corners[0];
            out[end + 1 - swapped] = placing.first_vertex + triangle.corners[1];
            out[end + 2] = placing.first_vertex + triangle.corners[2];
            const float side = glm::dot(triangle.plane, test.eye);
            const float shown = triangle.solid_area * (test.upright + test.per_side * side);
            const std::size_t if_large = side >= test.least_side ? 3 : 0;
            end += shown >= test.least_area ? if_large : 0;
        }
    }
    out.resize(end);
}

} // namespace benday
