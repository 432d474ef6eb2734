#include "benday/assets/relief.hpp"

#include "benday/core/assert.hpp"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>

namespace benday {
namespace {

/// Twice the area, which is positive for a triangle that faces up.
float upward_area(vec2 first, vec2 second, vec2 third) {
    return glm::dot(right_of(third - first), second - first);
}

} // namespace

Relief::Relief(const Settings& settings)
    : settings_(settings), texels_(static_cast<std::size_t>(settings.texels) * settings.texels,
                                   {.colour = settings.ink}) {
    BENDAY_ASSERT(settings.texels > 0);
}

void Relief::add(const Mesh& mesh, const mat4& transform) {
    BENDAY_ASSERT(glm::determinant(glm::mat3{transform}) >= 0);
    ++meshes_;
    const glm::mat3 normal_matrix = glm::inverseTranspose(glm::mat3{transform});
    std::vector<Vertex> placed = mesh.vertices;
    for (Vertex& vertex : placed) {
        const vec3 point = transform_point(transform, vertex.position);
        vertex.position = raised(to_texels(on_ground(point)), point.y);
        vertex.normal = glm::normalize(normal_matrix * vertex.normal);
    }
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        fill({placed[mesh.indices[first]], placed[mesh.indices[first + 1]],
              placed[mesh.indices[first + 2]]});
    }
}

float Relief::height_at(vec2 place) const {
    const ivec2 texel = glm::floor(to_texels(place));
    const bool is_inside = glm::clamp(texel, 0, settings_.texels - 1) == texel;
    return is_inside ? texels_[index_of(texel)].height : 0;
}

Image Relief::colour_map() const {
    constexpr float darkest = 0.5f;
    const float highest = std::ranges::max(texels_, {}, &Texel::height).height;
    Image map{.size = ivec2{settings_.texels}};
    map.pixels.reserve(texels_.size());
    for (int row = 0; row < map.size.y; ++row) {
        for (int column = 0; column < map.size.x; ++column) {
            const Texel& texel = texels_[index_of({column, row})];
            const float sunk = std::min((highest - texel.height) / settings_.hollow_metres, 1.0f);
            const float inking = is_on_outline({column, row}) ? 1 : darkest * sunk * sunk;
            map.pixels.push_back(mix(texel.colour, settings_.ink, inking));
        }
    }
    return map;
}

Image Relief::normal_map() const {
    Image map{.size = ivec2{settings_.texels}};
    map.pixels.reserve(texels_.size());
    for (const Texel& texel : texels_) {
        map.pixels.push_back(to_colour({texel.lean / 2.0f + 0.5f, 1}));
    }
    return map;
}

void Relief::fill(const std::array<Vertex, 3>& corners) {
    const vec2 first = on_ground(corners[0].position);
    const vec2 second = on_ground(corners[1].position);
    const vec2 third = on_ground(corners[2].position);
    const float area = upward_area(first, second, third);
    if (area <= 0) {
        return;
    }
    const vec3 heights{corners[0].position.y, corners[1].position.y, corners[2].position.y};
    const glm::mat3 normals{corners[0].normal, corners[1].normal, corners[2].normal};
    const auto side = static_cast<float>(settings_.texels);
    const ivec2 start =
        glm::round(glm::clamp(glm::min(first, glm::min(second, third)), 0.0f, side));
    const ivec2 end = glm::round(glm::clamp(glm::max(first, glm::max(second, third)), 0.0f, side));

    for (int row = start.y; row < end.y; ++row) {
        for (int column = start.x; column < end.x; ++column) {
            const vec2 middle = vec2{column, row} + 0.5f;
            const vec3 areas{upward_area(middle, second, third), upward_area(first, middle, third),
                             upward_area(first, second, middle)};
            if (areas.x < 0 || areas.y < 0 || areas.z < 0) {
                continue;
            }
            const vec3 weights = areas / area;
            const float height = glm::dot(weights, heights);
            Texel& texel = texels_[static_cast<std::size_t>(row) * settings_.texels + column];
            if (height > texel.height) {
                texel = {height, on_ground(normals * weights), corners[0].colour, meshes_};
            }
        }
    }
}

vec2 Relief::to_texels(vec2 place) const {
    return (place / settings_.metres + 0.5f) * static_cast<float>(settings_.texels);
}

std::size_t Relief::index_of(ivec2 texel) const {
    const ivec2 inside = glm::clamp(texel, 0, settings_.texels - 1);
    return static_cast<std::size_t>(inside.y) * settings_.texels + inside.x;
}

/// The line is drawn on the lower of two meshes that meet.
bool Relief::is_on_outline(ivec2 texel) const {
    const Texel& own = texels_[index_of(texel)];
    const std::array steps{ivec2{2, 0}, ivec2{-2, 0}, ivec2{0, 2}, ivec2{0, -2}};
    return std::ranges::any_of(steps, [&](ivec2 step) {
        const Texel& beside = texels_[index_of(texel + step)];
        return beside.mesh != own.mesh && beside.height > own.height;
    });
}

} // namespace benday
