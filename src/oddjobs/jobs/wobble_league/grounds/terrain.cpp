#include "oddjobs/jobs/wobble_league/grounds/terrain.hpp"

namespace oddjobs::wobble_league {
namespace {

struct Hill {
    vec2 centre{};
    float radius = 1;
    float height = 1;
};

constexpr std::array hills{
    Hill{{12, -9}, 8, 2.3f},    Hill{{-12, 9}, 9, 1.5f},   Hill{{10, 9}, 10, 0.9f},
    Hill{{-30, 7}, 9, 1.7f},    Hill{{-45, -2}, 10, 2.2f}, Hill{{36, -1}, 12, -3},
    Hill{{37, -2}, 5.4f, 3.3f}, Hill{{-46, -34}, 18, 5},   Hill{{44, -36}, 18, 4},
    Hill{{-66, 2}, 15, 4},      Hill{{66, -4}, 15, 3.5f},  Hill{{0, -58}, 16, 4}};

float smooth_height(vec2 place) {
    float height = 0;
    for (const Hill& hill : hills) {
        const vec2 offset = (place - hill.centre) / hill.radius;
        const float inward = std::max(1 - glm::dot(offset, offset), 0.0f);
        height += hill.height * inward * inward;
    }
    return height;
}

vec3 normal_at(vec2 place) {
    constexpr vec2 east{0.5f, 0};
    constexpr vec2 south{0, 0.5f};
    return glm::normalize(vec3{smooth_height(place - east) - smooth_height(place + east), 1,
                               smooth_height(place - south) - smooth_height(place + south)});
}

} // namespace

float ground_height(vec2 place) {
    const vec2 corner = glm::floor(place / terrain_cell) * terrain_cell;
    const vec2 share = (place - corner) / terrain_cell;
    const float east = smooth_height(corner + vec2{terrain_cell, 0});
    const float south = smooth_height(corner + vec2{0, terrain_cell});
    if (share.x + share.y <= 1) {
        const float here = smooth_height(corner);
        return here + (east - here) * share.x + (south - here) * share.y;
    }
    const float far = smooth_height(corner + terrain_cell);
    return far + (south - far) * (1 - share.x) + (east - far) * (1 - share.y);
}

benday::Mesh terrain_mesh(vec2 low, vec2 high) {
    const glm::uvec2 points = glm::uvec2{glm::round((high - low) / terrain_cell)} + 1U;
    benday::Mesh mesh;
    for (std::uint32_t row = 0; row < points.y; ++row) {
        for (std::uint32_t column = 0; column < points.x; ++column) {
            const vec2 place = low + vec2{column, row} * terrain_cell;
            const vec3 point = raised(place, smooth_height(place));
            mesh.vertices.push_back({point, normal_at(place)});
            mesh.bounds = {glm::min(mesh.bounds.low, point), glm::max(mesh.bounds.high, point)};
            if (row > 0 && column > 0) {
                const std::uint32_t far = row * points.x + column;
                const std::uint32_t east = far - points.x;
                mesh.indices.insert(mesh.indices.end(),
                                    {east - 1, far - 1, east, east, far - 1, far});
            }
        }
    }
    return mesh;
}

} // namespace oddjobs::wobble_league
