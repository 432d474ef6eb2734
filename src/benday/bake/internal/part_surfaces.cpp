#include "benday/bake/internal/part_surfaces.hpp"

namespace benday {

PartSurfaces::PartSurfaces(MeshRef joined, std::span<const ModelPart> parts)
    : joined_(std::move(joined)) {
    for (const ModelPart& part : parts) {
        part_of_triangle_.insert(part_of_triangle_.end(), part.mesh->indices.size() / 3, &part);
    }
}

bool PartSurfaces::is_two_sided(int triangle) const {
    return part_of_triangle_[triangle]->mesh->is_two_sided;
}

float PartSurfaces::opacity(int triangle, vec2 shares) const {
    const ModelPart& part = *part_of_triangle_[triangle];
    if (!has_alpha(part.texture.get(), part.optics.get())) {
        return 1;
    }
    const vec3 all_shares{1 - shares.x - shares.y, shares};
    float alpha = 0;
    vec2 place{};
    for (int corner = 0; corner < 3; ++corner) {
        const std::uint32_t vertex = joined_->indices[3 * triangle + corner];
        alpha += joined_->vertices[vertex].colour.alpha / 255.0f * all_shares[corner];
        place += joined_->texture_uvs[vertex] * all_shares[corner];
    }
    alpha *= part.texture ? part.texture->at(place).alpha / 255.0f : 1;
    if (part.optics && part.optics->is_blended) {
        return alpha;
    }
    return alpha < part.texture->cutoff ? 0 : 1;
}

} // namespace benday
