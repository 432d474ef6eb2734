#include "benday/geometry/internal/islands.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace benday {
namespace {

/// Points out of the triangle, and is as long as twice its area.
vec3 area_vector(const Corners& corners) {
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// Two directions at right angles, in the plane onto which an island is pressed.
struct Plane {
    vec3 across{1, 0, 0};
    vec3 down{0, 0, 1};

    FlatCorners flatten(const Corners& corners) const {
        FlatCorners flat;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            flat[corner] = {glm::dot(corners[corner], across), glm::dot(corners[corner], down)};
        }
        return flat;
    }
};

/// The triangle's own plane, lined up with one of its edges.
Plane plane_of(const Corners& corners, std::size_t edge) {
    const vec3 area = area_vector(corners);
    if (glm::length(area) == 0) {
        return {};
    }
    const vec3 across = glm::normalize(corners[(edge + 1) % 3] - corners[edge]);
    return {.across = across, .down = glm::cross(glm::normalize(area), across)};
}

/// Whether an edge of `one` has all of `other` outside it. Both run anticlockwise.
bool is_fenced_off(const FlatCorners& one, const FlatCorners& other) {
    constexpr float touching = 1e-4f;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const vec2 inward = right_of(direction_of(one[(edge + 1) % 3] - one[edge]));
        const auto is_outside = [&](vec2 corner) {
            return glm::dot(corner - one[edge], inward) < touching;
        };
        if (std::ranges::all_of(other, is_outside)) {
            return true;
        }
    }
    return false;
}

/// The triangles that an island has so far, filed by the cells of a grid.
class Claims {
public:
    explicit Claims(float cell_metres) : cell_metres_(cell_metres) {}

    /// Refuses one that would lie over another, as the next turn of a spiral ramp does.
    bool claim(const FlatCorners& wanted) {
        const std::vector<Cell> cells = cells_under(wanted);
        for (const Cell& cell : cells) {
            for (const FlatCorners& held : claimed_[cell]) {
                if (!is_fenced_off(held, wanted) && !is_fenced_off(wanted, held)) {
                    return false;
                }
            }
        }
        for (const Cell& cell : cells) {
            claimed_[cell].push_back(wanted);
        }
        return true;
    }

private:
    using Cell = std::pair<int, int>;

    std::vector<Cell> cells_under(const FlatCorners& flat) const {
        const ivec2 low = glm::floor(glm::min(flat[0], glm::min(flat[1], flat[2])) / cell_metres_);
        const ivec2 high = glm::floor(glm::max(flat[0], glm::max(flat[1], flat[2])) / cell_metres_);
        std::vector<Cell> cells;
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                cells.emplace_back(x, y);
            }
        }
        return cells;
    }

    float cell_metres_;
    std::map<Cell, std::vector<FlatCorners>> claimed_;
};

/// For each triangle, those across its edges. Edges meet by position, whatever their vertices.
std::vector<std::vector<int>> neighbours_in(const Mesh& mesh) {
    constexpr float steps_per_metre = 10'000;
    using Edge = std::array<float, 6>;
    const auto count = static_cast<int>(mesh.indices.size() / 3);
    std::vector<std::vector<int>> neighbours(count);
    std::map<Edge, int> owners;
    for (int triangle = 0; triangle < count; ++triangle) {
        const Corners corners = corners_of(mesh, triangle);
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const vec3 from = glm::round(corners[edge] * steps_per_metre);
            const vec3 to = glm::round(corners[(edge + 1) % 3] * steps_per_metre);
            const auto twin = owners.find({to.x, to.y, to.z, from.x, from.y, from.z});
            if (twin == owners.end()) {
                owners.insert({{from.x, from.y, from.z, to.x, to.y, to.z}, triangle});
            } else {
                neighbours[triangle].push_back(twin->second);
                neighbours[twin->second].push_back(triangle);
                owners.erase(twin);
            }
        }
    }
    return neighbours;
}

Island pressed(const Mesh& mesh, const std::vector<int>& triangles, const Plane& plane) {
    Island island{.triangles = triangles};
    vec2 low{std::numeric_limits<float>::max()};
    for (const int triangle : triangles) {
        island.flat.push_back(plane.flatten(corners_of(mesh, triangle)));
        for (const vec2 corner : island.flat.back()) {
            low = glm::min(low, corner);
        }
    }
    for (FlatCorners& flat : island.flat) {
        for (vec2& corner : flat) {
            corner -= low;
            island.size = glm::max(island.size, corner);
        }
    }
    return island;
}

/// Lined up with whichever edge of its first triangle gives it the smallest frame.
Island pressed_tightly(const Mesh& mesh, const std::vector<int>& triangles) {
    const Corners first = corners_of(mesh, triangles.front());
    Plane plane = plane_of(first, 0);
    Island best = pressed(mesh, triangles, plane);
    for (const std::size_t edge : {1, 2}) {
        Island tried = pressed(mesh, triangles, plane_of(first, edge));
        constexpr float clearly_less = 0.99f;
        if (tried.size.x * tried.size.y < clearly_less * best.size.x * best.size.y) {
            best = std::move(tried);
            plane = plane_of(first, edge);
        }
    }
    if (best.size.y > best.size.x) {
        return pressed(mesh, triangles, {.across = plane.down, .down = -plane.across});
    }
    return best;
}

float claim_cell_for(const Mesh& mesh) {
    constexpr float cells_across = 48;
    float reach = 1e-3f;
    for (const Vertex& vertex : mesh.vertices) {
        reach = std::max(reach, glm::distance(vertex.position, mesh.vertices.front().position));
    }
    return reach / cells_across;
}

} // namespace

Corners corners_of(const Mesh& mesh, int triangle) {
    const std::size_t first = 3 * static_cast<std::size_t>(triangle);
    return {mesh.vertices[mesh.indices[first]].position,
            mesh.vertices[mesh.indices[first + 1]].position,
            mesh.vertices[mesh.indices[first + 2]].position};
}

std::vector<Island> cut_into_islands(const Mesh& mesh, float least_cosine) {
    const std::vector<std::vector<int>> neighbours = neighbours_in(mesh);
    std::vector<vec3> areas;
    areas.reserve(neighbours.size());
    for (int triangle = 0; triangle < std::ssize(neighbours); ++triangle) {
        areas.push_back(area_vector(corners_of(mesh, triangle)));
    }
    std::vector<int> largest_first(areas.size());
    std::iota(largest_first.begin(), largest_first.end(), 0);
    std::ranges::sort(largest_first, std::greater{}, [&](int triangle) {
        return std::pair(glm::length(areas[triangle]), -triangle);
    });

    const float cell_metres = claim_cell_for(mesh);
    std::vector<bool> is_taken(areas.size());
    std::vector<Island> islands;
    for (const int seed : largest_first) {
        if (is_taken[seed]) {
            continue;
        }
        const Plane plane = plane_of(corners_of(mesh, seed), 0);
        const vec3 facing = glm::cross(plane.across, plane.down);
        Claims claims(cell_metres);
        claims.claim(plane.flatten(corners_of(mesh, seed)));
        is_taken[seed] = true;
        std::vector members{seed};
        for (std::size_t visited = 0; visited < members.size(); ++visited) {
            for (const int next : neighbours[members[visited]]) {
                const bool is_aligned =
                    glm::dot(areas[next], facing) > least_cosine * glm::length(areas[next]);
                if (!is_taken[next] && is_aligned &&
                    claims.claim(plane.flatten(corners_of(mesh, next)))) {
                    is_taken[next] = true;
                    members.push_back(next);
                }
            }
        }
        islands.push_back(pressed_tightly(mesh, members));
    }
    return islands;
}

} // namespace benday
