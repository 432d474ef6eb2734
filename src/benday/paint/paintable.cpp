#include "benday/paint/paintable.hpp"

#include "benday/core/hash.hpp"
#include "benday/geometry/internal/texels.hpp"

namespace benday {
namespace {

/// One ring of texels for filtering, and one for the softening that comes before it.
constexpr int padding = 2;
constexpr float least_cosine = 0.96f;

/// For any point in or near the triangle's plane, also beyond its edges.
vec2 uv_at(const Mesh& mesh, int triangle, vec3 point) {
    const std::span corners =
        std::span(mesh.indices).subspan(3 * static_cast<std::size_t>(triangle), 3);
    const auto position = [&](std::size_t corner) {
        return mesh.vertices[corners[corner % 3]].position;
    };
    const vec3 area = glm::cross(position(1) - position(0), position(2) - position(0));
    vec2 uv{};
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const vec3 opposite =
            glm::cross(position(corner + 1) - point, position(corner + 2) - point);
        uv += mesh.uvs[corners[corner]] * (glm::dot(opposite, area) / glm::dot(area, area));
    }
    return uv;
}

} // namespace

Paintable::Paintable(const Mesh& mesh, const Settings& settings)
    : atlas_(unwrap(mesh, {settings.texels_per_metre, padding, least_cosine})),
      target_(atlas_.mesh), scores_(static_cast<std::size_t>(atlas_.size.x) * atlas_.size.y) {
    for (const Texel& texel : texels_of(atlas_)) {
        if (texel.is_centred && (!settings.scores || settings.scores(texel))) {
            scoring_.push_back(texel);
            scores_[texel_number(texel.at, atlas_.size)] = true;
        }
    }
}

const Atlas& Paintable::atlas() const {
    return atlas_;
}

std::optional<Paintable::Spot> Paintable::cast(vec3 from, vec3 to) const {
    const std::optional<RayTarget::Hit> hit = target_.cast(from, to);
    if (!hit) {
        return std::nullopt;
    }
    return Spot{.share = hit->share,
                .chart = atlas_.chart_of_triangle[hit->triangle],
                .uv = uv_at(*atlas_.mesh, hit->triangle, glm::mix(from, to, hit->share))};
}

MeshRef Paintable::with_details(const Mesh& details) const {
    constexpr float reach = 0.1f;
    Mesh both = *atlas_.mesh;
    for (std::size_t first = 0; first + 2 < details.indices.size(); first += 3) {
        const std::span corners = std::span(details.indices).subspan(first, 3);
        vec3 middle{};
        for (const std::uint32_t corner : corners) {
            middle += details.vertices[corner].position / 3.0f;
        }
        const vec3 outward = details.vertices[corners[0]].normal * reach;
        const std::optional<RayTarget::Hit> hit = target_.cast(middle + outward, middle - outward);
        if (!hit) {
            continue;
        }
        for (const std::uint32_t corner : corners) {
            const Vertex& vertex = details.vertices[corner];
            both.indices.push_back(both.vertices.size());
            both.vertices.push_back(vertex);
            both.uvs.push_back(uv_at(*atlas_.mesh, hit->triangle, vertex.position));
        }
    }
    return std::make_shared<const Mesh>(std::move(both));
}

std::span<const Texel> Paintable::scoring_texels() const {
    return scoring_;
}

bool Paintable::scores(ivec2 texel) const {
    return scores_[texel_number(texel, atlas_.size)];
}

std::uint64_t Paintable::layout_hash() const {
    Hasher hasher;
    hasher.add(atlas_.size.x, atlas_.size.y);
    for (const std::uint32_t index : atlas_.mesh->indices) {
        hasher.add(atlas_.mesh->uvs[index].x, atlas_.mesh->uvs[index].y);
    }
    for (const Texel& texel : scoring_) {
        hasher.add(texel.at.x, texel.at.y);
    }
    return hasher.result();
}

} // namespace benday
