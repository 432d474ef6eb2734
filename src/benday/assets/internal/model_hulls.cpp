#include "benday/assets/internal/model_meshes.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <unordered_map>

namespace benday {
namespace {

/// For each of the hull's vertices, one that stands for all that are joined to it.
Indices solids_of(const Hull& hull) {
    Indices leaders(hull.vertices.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::uint32_t vertex) {
        while (leaders[vertex] != vertex) {
            vertex = leaders[vertex] = leaders[leaders[vertex]];
        }
        return vertex;
    };
    for (std::size_t corner = 0; corner < hull.indices.size(); ++corner) {
        const std::uint32_t joined = leader_of(hull.indices[corner - corner % 3]);
        leaders[leader_of(hull.indices[corner])] = joined;
    }
    for (std::uint32_t vertex = 0; vertex < leaders.size(); ++vertex) {
        leaders[vertex] = leader_of(vertex);
    }
    return leaders;
}

/// Sums over the triangles of one connected surface.
struct Enclosure {
    void add(const std::array<glm::dvec3, 3>& corners) {
        const glm::dvec3 facing = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const glm::dvec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0;
        area += glm::length(facing);
        opening += facing;
        moment += middle * glm::length(facing);
        flux += glm::dot(middle, facing);
    }

    /// Whether it faces outward and is mostly closed, as a house with no floor still is.
    bool is_solid() const {
        constexpr double widest_opening = 0.4;
        constexpr double thinnest = 1e-6;
        return area > 0 && glm::length(opening) < widest_opening * area &&
               flux - glm::dot(moment / area, opening) > thinnest * area;
    }

    /// Whether even one round hole with all of its rim would be small.
    bool is_closed() const {
        constexpr double widest_hole = 0.03;
        // `area` is twice the surface's.
        return rim * rim / (4 * std::numbers::pi) < widest_hole * area / 2;
    }

    double rim = 0; ///< The length of the edges that only one triangle has.
    double area = 0;
    glm::dvec3 opening{}; ///< It is zero for a closed surface.
    glm::dvec3 moment{};
    double flux = 0; ///< It grows with the volume, and is negative if the faces point inward.
};

enum class Closure { sheet, open, closed };

/// For each of the hull's vertices, that of the surface which it belongs to.
std::vector<Closure> closures_of(const Hull& hull) {
    const Indices leaders = solids_of(hull);
    std::map<std::uint32_t, Enclosure> surfaces;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (std::size_t first = 0; first < hull.indices.size(); first += 3) {
        std::array<glm::dvec3, 3> corners{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            corners.at(corner) = hull.vertices[hull.indices[first + corner]].position;
            edges.emplace_back(hull.indices[first + corner],
                               hull.indices[first + (corner + 1) % 3]);
        }
        surfaces[leaders[hull.indices[first]]].add(corners);
    }
    std::ranges::sort(edges);
    for (const auto& [from, to] : edges) {
        if (!std::ranges::binary_search(edges, std::pair(to, from))) {
            surfaces[leaders[from]].rim +=
                glm::distance(hull.vertices[from].position, hull.vertices[to].position);
        }
    }
    std::vector<Closure> closures(leaders.size(), Closure::sheet);
    for (std::size_t vertex = 0; vertex < leaders.size(); ++vertex) {
        if (const Enclosure& surface = surfaces[leaders[vertex]]; surface.is_solid()) {
            closures[vertex] = surface.is_closed() ? Closure::closed : Closure::open;
        }
    }
    return closures;
}

/// `welded` gives the vertex of `whole` for each of the mesh's.
void take_share(const HullPiece& piece, const Hull& whole, std::span<const std::uint32_t> welded,
                std::span<const Closure> closures) {
    Mesh& mesh = *piece.mesh;
    mesh.hull.is_closed = true;
    Indices own(welded.size());
    std::unordered_map<std::uint32_t, std::uint32_t> taken;
    for (std::uint32_t vertex = 0; vertex < welded.size(); ++vertex) {
        const auto [entry, is_new] =
            taken.try_emplace(piece.is_deformed ? vertex : welded[vertex], taken.size());
        if (is_new) {
            mesh.hull.vertices.push_back(
                {mesh.vertices[vertex].position, whole.vertices[welded[vertex]].push});
        }
        own[vertex] = entry->second;
    }
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const Closure closure = closures[welded[mesh.indices[first]]];
        mesh.hull.is_closed = mesh.hull.is_closed && closure != Closure::open;
        Indices& list = closure == Closure::sheet ? mesh.hull.sheets : mesh.hull.indices;
        for (const std::uint32_t vertex : std::span(mesh.indices).subspan(first, 3)) {
            list.push_back(own[vertex]);
        }
    }
}

} // namespace

void share_hull(std::span<const HullPiece> pieces) {
    // Welding suits things of about this size.
    constexpr float usual_metres = 40;
    std::vector<vec3> positions;
    Indices corners;
    for (const HullPiece& piece : pieces) {
        const Bounds& bounds = piece.mesh->bounds;
        const float scale = usual_metres / std::max(glm::length(bounds.size()), 1e-12f);
        for (const std::uint32_t index : piece.mesh->indices) {
            corners.push_back(index + static_cast<std::uint32_t>(positions.size()));
        }
        for (const Vertex& vertex : piece.mesh->vertices) {
            positions.push_back((vertex.position - bounds.low) * scale);
        }
    }
    Hull whole;
    const Indices welded = add_to_hull(whole, positions, corners);
    const std::vector<Closure> closures = closures_of(whole);
    std::span<const std::uint32_t> left = welded;
    for (const HullPiece& piece : pieces) {
        take_share(piece, whole, left.first(piece.mesh->vertices.size()), closures);
        left = left.subspan(piece.mesh->vertices.size());
    }
}

} // namespace benday
