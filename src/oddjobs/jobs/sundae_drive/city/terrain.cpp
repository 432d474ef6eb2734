#include "oddjobs/jobs/sundae_drive/city/terrain.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::chunk_metres;
using benday::EndlessRoads;

/// At the north-west corner of a chunk.
float corner_height(const EndlessRoads& roads, Chunk chunk) {
    constexpr int highest = 11;
    for (const Chunk back : {Chunk{0, 0}, Chunk{1, 0}, Chunk{0, 1}, Chunk{1, 1}}) {
        if (is_watery(site_at(roads, chunk - back))) {
            return 0;
        }
    }
    return static_cast<float>(roads.random(chunk, "height").between(0, highest));
}

float hump_of(std::optional<Site> site) {
    constexpr float hill = 9;
    constexpr float bridge = 4.5f;
    if (site == Site::hill) {
        return hill;
    }
    return site == Site::bridge ? bridge : 0;
}

} // namespace

Terrain::Terrain(const EndlessRoads& roads, Chunk chunk)
    : corners_{corner_height(roads, chunk), corner_height(roads, chunk + Chunk{1, 0}),
               corner_height(roads, chunk + Chunk{0, 1}),
               corner_height(roads, chunk + Chunk{1, 1})},
      hump_(hump_of(site_at(roads, chunk))) {}

float Terrain::height(vec2 point) const {
    constexpr float half = chunk_metres / 2;
    const vec2 across = glm::smoothstep(-half, half, point);
    const vec2 inward = 1.0f - glm::smoothstep(0.0f, half, glm::abs(point));
    const float north = glm::mix(corners_[0], corners_[1], across.x);
    const float south = glm::mix(corners_[2], corners_[3], across.x);
    return glm::mix(north, south, across.y) + hump_ * inward.x * inward.y;
}

vec2 Terrain::slope(vec2 point) const {
    return {height(point + vec2{0.5f, 0}) - height(point - vec2{0.5f, 0}),
            height(point + vec2{0, 0.5f}) - height(point - vec2{0, 0.5f})};
}

} // namespace oddjobs::sundae_drive
