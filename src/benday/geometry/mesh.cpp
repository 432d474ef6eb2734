#include "benday/geometry/mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace benday {
namespace {

/// For each position, the index of the hull vertex that stands for all those at its place.
Indices weld(Hull& hull, std::span<const vec3> positions) {
    constexpr float cells_per_metre = 10'000;
    std::map<std::array<float, 3>, std::uint32_t> by_cell;
    Indices welded;
    welded.reserve(positions.size());
    for (const vec3 position : positions) {
        const vec3 cell = glm::round(position * cells_per_metre);
        const auto next = static_cast<std::uint32_t>(hull.vertices.size());
        const auto [entry, is_new] = by_cell.try_emplace({cell.x, cell.y, cell.z}, next);
        if (is_new) {
            hull.vertices.push_back({.position = position});
        }
        welded.push_back(entry->second);
    }
    return welded;
}

float angle_between(vec3 one, vec3 other) {
    const float cosine = glm::dot(glm::normalize(one), glm::normalize(other));
    return std::acos(std::clamp(cosine, -1.0f, 1.0f));
}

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

/// A sheet has no outline to push out, and from behind it would show as solid ink.
void drop_flat_sheets(Hull& hull) {
    constexpr float least_bend = 0.01f;
    const Indices solids = solids_of(hull);
    std::vector<bool> is_bent(solids.size());
    for (std::size_t vertex = 0; vertex < solids.size(); ++vertex) {
        const vec3 leading = hull.vertices[solids[vertex]].push;
        if (glm::distance(hull.vertices[vertex].push, leading) > least_bend) {
            is_bent[solids[vertex]] = true;
        }
    }
    std::erase_if(hull.indices, [&](std::uint32_t vertex) { return !is_bent[solids[vertex]]; });
}

} // namespace

void Bounds::take_in(vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
}

vec3 Bounds::centre() const {
    return (low + high) / 2.0f;
}

vec3 Bounds::size() const {
    return high - low;
}

Hull hull_of(std::span<const vec3> positions, const Indices& indices) {
    // Welding suits things of about this size.
    constexpr float usual_metres = 40;
    Bounds bounds;
    for (const vec3 position : positions) {
        bounds.take_in(position);
    }
    const float scale = usual_metres / std::max(glm::length(bounds.size()), 1e-12f);
    std::vector<vec3> scaled;
    scaled.reserve(positions.size());
    for (const vec3 position : positions) {
        scaled.push_back((position - bounds.low) * scale);
    }

    Hull hull;
    add_to_hull(hull, scaled, indices);
    drop_flat_sheets(hull);
    for (HullVertex& vertex : hull.vertices) {
        vertex.position = vertex.position / scale + bounds.low;
    }
    return hull;
}

Mesh with_back_faces(Mesh mesh) {
    const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
    for (Vertex vertex : std::vector(mesh.vertices)) {
        vertex.normal = -vertex.normal;
        mesh.vertices.push_back(vertex);
    }
    for (std::vector<vec2>* places : {&mesh.uvs, &mesh.texture_uvs}) {
        const std::vector<vec2> front = *places;
        places->insert(places->end(), front.begin(), front.end());
    }
    for (std::size_t corner = mesh.indices.size(); corner > 0; --corner) {
        mesh.indices.push_back(mesh.indices[corner - 1] + count);
    }
    mesh.is_two_sided = false;
    return mesh;
}

void add_to_hull(Hull& hull, std::span<const vec3> positions, const Indices& indices) {
    const std::size_t first_vertex = hull.vertices.size();
    const Indices welded = weld(hull, positions);
    std::vector<float> weights(hull.vertices.size() - first_vertex);

    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const std::array corners{welded[indices[first]], welded[indices[first + 1]],
                                 welded[indices[first + 2]]};
        const std::array points{hull.vertices[corners[0]].position,
                                hull.vertices[corners[1]].position,
                                hull.vertices[corners[2]].position};
        const vec3 area = glm::cross(points[1] - points[0], points[2] - points[0]);
        if (glm::length(area) == 0) {
            continue;
        }
        // Weighting by angle makes the result the same however a face is cut into triangles.
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const float weight = angle_between(points[(corner + 1) % 3] - points[corner],
                                               points[(corner + 2) % 3] - points[corner]);
            hull.vertices[corners[corner]].push += glm::normalize(area) * weight;
            weights[corners[corner] - first_vertex] += weight;
            hull.indices.push_back(corners[corner]);
        }
    }

    // The mean normal is as short as its cosine with the faces, which gives the mitre's length.
    constexpr float longest_mitre = 1.75f;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        vec3& push = hull.vertices[first_vertex + index].push;
        const float length = glm::length(push);
        if (length > 0) {
            push *= std::min(weights[index] / length, longest_mitre) / length;
        }
    }
}

} // namespace benday
