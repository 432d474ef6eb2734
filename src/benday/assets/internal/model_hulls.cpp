#include "benday/assets/internal/model_meshes.hpp"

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

    double area = 0;
    glm::dvec3 opening{}; ///< It is zero for a closed surface.
    glm::dvec3 moment{};
    double flux = 0; ///< It grows with the volume, and is negative if the faces point inward.
};

/// For each of the hull's vertices, whether it belongs to a solid.
std::vector<bool> solid_vertices(const Hull& hull) {
    const Indices leaders = solids_of(hull);
    std::map<std::uint32_t, Enclosure> surfaces;
    for (std::size_t first = 0; first < hull.indices.size(); first += 3) {
        const auto corner = [&](std::size_t number) {
            return glm::dvec3{hull.vertices[hull.indices[first + number]].position};
        };
        surfaces[leaders[hull.indices[first]]].add({corner(0), corner(1), corner(2)});
    }
    std::vector<bool> is_solid(leaders.size());
    for (std::size_t vertex = 0; vertex < leaders.size(); ++vertex) {
        is_solid[vertex] = surfaces[leaders[vertex]].is_solid();
    }
    return is_solid;
}

/// `welded` gives the vertex of `whole` for each of the mesh's.
void take_share(const HullPiece& piece, const Hull& whole, std::span<const std::uint32_t> welded,
                const std::vector<bool>& is_solid) {
    Mesh& mesh = *piece.mesh;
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
        Indices& list =
            is_solid[welded[mesh.indices[first]]] ? mesh.hull.indices : mesh.hull.sheets;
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
    const std::vector<bool> is_solid = solid_vertices(whole);
    std::span<const std::uint32_t> left = welded;
    for (const HullPiece& piece : pieces) {
        take_share(piece, whole, left.first(piece.mesh->vertices.size()), is_solid);
        left = left.subspan(piece.mesh->vertices.size());
    }
}

} // namespace benday
