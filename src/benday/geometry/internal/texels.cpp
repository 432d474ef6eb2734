#include "benday/geometry/internal/texels.hpp"

#include "benday/geometry/internal/islands.hpp"

#include <algorithm>

namespace benday {
namespace {

/// Half a texel's diagonal, and a little more.
constexpr float touching_distance = 0.72f;

/// A point of a triangle, as the shares of its three corners.
struct Nearest {
    vec3 shares{};
    float distance = touching_distance;
    int triangle = -1;
};

float cross(vec2 one, vec2 other) {
    return one.x * other.y - one.y * other.x;
}

Nearest nearest_in(const FlatCorners& flat, vec2 point) {
    const vec3 areas{cross(flat[1] - point, flat[2] - point),
                     cross(flat[2] - point, flat[0] - point),
                     cross(flat[0] - point, flat[1] - point)};
    const float whole = areas.x + areas.y + areas.z;
    if (whole > 0 && std::min({areas.x, areas.y, areas.z}) >= 0) {
        return {.shares = areas / whole, .distance = 0};
    }
    Nearest nearest;
    for (int edge = 0; edge < 3; ++edge) {
        const int end = (edge + 1) % 3;
        const vec2 span = flat[end] - flat[edge];
        const float squared = std::max(glm::dot(span, span), 1e-12f);
        const float along = std::clamp(glm::dot(point - flat[edge], span) / squared, 0.0f, 1.0f);
        const float distance = glm::distance(point, flat[edge] + span * along);
        if (distance < nearest.distance) {
            nearest = {.distance = distance};
            nearest.shares[edge] = 1 - along;
            nearest.shares[end] = along;
        }
    }
    return nearest;
}

void offer_triangle(const Atlas& atlas, int triangle, std::vector<Nearest>& picture) {
    const Mesh& mesh = *atlas.mesh;
    FlatCorners flat;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::size_t index = mesh.indices[3 * static_cast<std::size_t>(triangle) + corner];
        flat[corner] = mesh.uvs[index] * vec2{atlas.size};
    }
    const Chart& chart = atlas.charts[atlas.chart_of_triangle[triangle]];
    const ivec2 least = glm::min(flat[0], glm::min(flat[1], flat[2])) - touching_distance;
    const ivec2 most = glm::max(flat[0], glm::max(flat[1], flat[2])) + touching_distance;
    const ivec2 low = glm::max(least, chart.corner);
    const ivec2 high = glm::min(most, chart.corner + chart.size - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const Nearest offered = nearest_in(flat, vec2{x, y} + 0.5f);
            Nearest& kept = picture[texel_number({x, y}, atlas.size)];
            if (offered.distance < kept.distance) {
                kept = offered;
                kept.triangle = triangle;
            }
        }
    }
}

Texel texel_at(const Atlas& atlas, ivec2 at, const Nearest& nearest) {
    constexpr float on_the_edge = 1e-3f;
    constexpr float inset_metres = 0.004f;
    const Mesh& mesh = *atlas.mesh;
    Texel texel{.at = at,
                .chart = atlas.chart_of_triangle[nearest.triangle],
                .is_centred = nearest.distance < on_the_edge,
                .triangle = nearest.triangle};
    vec3 middle{};
    for (int corner = 0; corner < 3; ++corner) {
        const Vertex& vertex = mesh.vertices[mesh.indices[3 * nearest.triangle + corner]];
        texel.position += vertex.position * nearest.shares[corner];
        texel.normal += vertex.normal * nearest.shares[corner];
        middle += vertex.position / 3.0f;
    }
    texel.normal = glm::length(texel.normal) > 0 ? glm::normalize(texel.normal) : vec3{0, 1, 0};

    const Corners corners = corners_of(mesh, nearest.triangle);
    const vec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    texel.face = glm::dot(area, texel.normal) > 0 ? glm::normalize(area) : texel.normal;

    // A point on the very edge would be as much in the next wall as on this floor.
    const float to_middle = glm::distance(texel.position, middle);
    if (nearest.distance > 0 && to_middle > inset_metres) {
        texel.position = glm::mix(texel.position, middle, inset_metres / to_middle);
    }
    return texel;
}

} // namespace

std::vector<Texel> texels_of(const Atlas& atlas) {
    std::vector<Nearest> picture(static_cast<std::size_t>(atlas.size.x) * atlas.size.y);
    for (int triangle = 0; triangle < std::ssize(atlas.chart_of_triangle); ++triangle) {
        offer_triangle(atlas, triangle, picture);
    }
    std::vector<Texel> texels;
    for (int y = 0; y < atlas.size.y; ++y) {
        for (int x = 0; x < atlas.size.x; ++x) {
            const Nearest& nearest = picture[texel_number({x, y}, atlas.size)];
            if (nearest.triangle >= 0) {
                texels.push_back(texel_at(atlas, {x, y}, nearest));
            }
        }
    }
    return texels;
}

} // namespace benday
