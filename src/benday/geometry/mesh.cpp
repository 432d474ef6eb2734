#include "benday/geometry/mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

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

template <typename Item>
void repeat(std::vector<Item>& items) {
    const std::vector<Item> once = items;
    items.insert(items.end(), once.begin(), once.end());
}

float angle_between(vec3 one, vec3 other) {
    const float cosine = glm::dot(glm::normalize(one), glm::normalize(other));
    return std::acos(std::clamp(cosine, -1.0f, 1.0f));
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

Mesh with_back_faces(Mesh mesh) {
    const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
    for (Vertex vertex : std::vector(mesh.vertices)) {
        vertex.normal = -vertex.normal;
        mesh.vertices.push_back(vertex);
    }
    for (std::vector<vec2>* places : {&mesh.uvs, &mesh.texture_uvs, &mesh.glow_uvs}) {
        repeat(*places);
    }
    for (std::vector<Influence>& set : mesh.influences) {
        repeat(set);
    }
    for (std::size_t corner = mesh.indices.size(); corner > 0; --corner) {
        mesh.indices.push_back(mesh.indices[corner - 1] + count);
    }
    mesh.is_two_sided = false;
    return mesh;
}

Indices add_to_hull(Hull& hull, std::span<const vec3> positions, const Indices& indices) {
    const std::size_t first_vertex = hull.vertices.size();
    Indices welded = weld(hull, positions);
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
    return welded;
}

} // namespace benday
