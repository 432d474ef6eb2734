#include "oddjobs/jobs/wobble_league/grounds/terrain.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/wobble_league/grounds/landform.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::ivec2;

constexpr int grid_columns = static_cast<int>(terrain_high.x - terrain_low.x) + 1;
constexpr int grid_rows = static_cast<int>(terrain_high.y - terrain_low.y) + 1;

std::vector<Landform> survey() {
    std::vector<Landform> samples;
    for (int row = 0; row < grid_rows; ++row) {
        for (int column = 0; column < grid_columns; ++column) {
            samples.push_back(landform_at(terrain_low + vec2{column, row}));
        }
    }
    return samples;
}

/// At a corner of the grid, or the nearest one on the terrain.
Landform sample_at(vec2 corner) {
    static const std::vector<Landform> samples = survey();
    const ivec2 index{glm::clamp(corner, terrain_low, terrain_high) - terrain_low};
    return samples[index.y * grid_columns + index.x];
}

/// Across the triangle of the grid that holds the place.
float interpolate(vec2 place, float Landform::* measure) {
    const vec2 corner = glm::floor(place);
    const vec2 share = place - corner;
    const float east = sample_at(corner + vec2{1, 0}).*measure;
    const float south = sample_at(corner + vec2{0, 1}).*measure;
    if (share.x + share.y <= 1) {
        const float here = sample_at(corner).*measure;
        return here + (east - here) * share.x + (south - here) * share.y;
    }
    const float far = sample_at(corner + 1.0f).*measure;
    return far + (south - far) * (1 - share.x) + (east - far) * (1 - share.y);
}

/// By how much a measure grows in two metres, to the east and to the south.
vec2 rise_at(vec2 place, float Landform::* measure) {
    constexpr vec2 east{1, 0};
    constexpr vec2 south{0, 1};
    return {interpolate(place + east, measure) - interpolate(place - east, measure),
            interpolate(place + south, measure) - interpolate(place - south, measure)};
}

} // namespace

float bridge::deck_height(float along) {
    constexpr float crown = 1.2f;
    constexpr float foot = -0.05f;
    const float share = along / half_size.x;
    return glm::mix(crown, foot, share * share);
}

float depth_in_park(vec2 place) {
    return interpolate(place, &Landform::depth);
}

vec2 inward_at(vec2 place) {
    return benday::direction_of(rise_at(place, &Landform::depth));
}

float ground_height(vec2 place) {
    return interpolate(place, &Landform::height);
}

vec3 on_surface(vec2 place) {
    constexpr float draught = 0.45f;
    const vec2 offset = glm::abs(place - bridge::middle);
    const bool is_on_bridge = offset.x < bridge::half_size.x && offset.y < bridge::half_size.y;
    const float lowest = is_on_bridge ? bridge::deck_height(offset.x) : park_water.level - draught;
    return raised(place, std::max(ground_height(place), lowest));
}

benday::Mesh terrain_mesh(vec2 low, vec2 high, int step) {
    BENDAY_ASSERT(step > 0);
    const auto cell = static_cast<float>(step);
    const glm::uvec2 points = glm::uvec2{glm::round((high - low) / cell)} + 1U;
    benday::Mesh mesh;
    for (std::uint32_t row = 0; row < points.y; ++row) {
        for (std::uint32_t column = 0; column < points.x; ++column) {
            const vec2 place = low + vec2{column, row} * cell;
            const vec3 point = on_terrain(place);
            const vec3 normal = glm::normalize(raised(-rise_at(place, &Landform::height), 2));
            mesh.vertices.push_back({point, normal});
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
