#include "benday/bake/model_bake.hpp"

#include "benday/assets/internal/model_occlusion.hpp"
#include "benday/bake/internal/map_baker.hpp"
#include "benday/core/error.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// A mirrored part has its corners reversed when it is placed.
bool is_mirrored(const ModelPart& part) {
    return glm::determinant(glm::mat3{part.transform}) < 0;
}

/// All the parts' triangles in their order, with what a bake and a texture need.
Mesh joined(std::span<const ModelPart> parts, const mat4& placing) {
    Mesh whole;
    for (const ModelPart& part : parts) {
        const Mesh mesh = transformed(*posed_mesh(part), placing * part.transform);
        for (const std::uint32_t index : mesh.indices) {
            whole.indices.push_back(index + static_cast<std::uint32_t>(whole.vertices.size()));
        }
        whole.vertices.insert(whole.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        whole.texture_uvs.insert(whole.texture_uvs.end(), mesh.texture_uvs.begin(),
                                 mesh.texture_uvs.end());
        whole.texture_uvs.resize(whole.vertices.size());
    }
    return whole;
}

/// For each corner of each part, in the parts' own order.
std::vector<vec2> corner_uvs(const Mesh& unwrapped, std::span<const ModelPart> parts) {
    std::vector<vec2> uvs;
    uvs.reserve(unwrapped.indices.size());
    for (const std::uint32_t index : unwrapped.indices) {
        uvs.push_back(unwrapped.uvs[index]);
    }
    std::span<vec2> left = uvs;
    for (const ModelPart& part : parts) {
        if (is_mirrored(part)) {
            std::ranges::reverse(left.first(part.mesh->indices.size()));
        }
        left = left.subspan(part.mesh->indices.size());
    }
    return uvs;
}

/// One that gives the surface a quarter of a million texels.
float usual_density(const Mesh& mesh) {
    constexpr double texels = 250'000;
    double area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t number) {
            return mesh.vertices[mesh.indices[first + number]].position;
        };
        area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return static_cast<float>(std::sqrt(texels / std::max(area, 1.0)));
}

/// The tracer's margins suit things from the size of a house to that of a street.
float working_scale(const Bounds& bounds) {
    const float diagonal = std::max(glm::length(bounds.size()), 1e-9f);
    return std::clamp(diagonal, 12.0f, 60.0f) / diagonal;
}

} // namespace

BakedModel bake_model(const Model& model, const ModelPose& pose, const ModelBakeSettings& settings,
                      BakeWatch& watch) try {
    const std::vector<ModelPart> parts = model.parts(pose);
    if (parts.empty()) {
        throw Error("nothing of it shows in this pose; bake a moment of one of its clips");
    }
    const Bounds bounds = bounds_of(parts);
    const float scale = working_scale(bounds);
    const Mesh whole =
        joined(parts, Placement{.at = -bounds.centre() * scale, .scale = vec3{scale}}.matrix());
    const float density =
        settings.texels_per_metre > 0 ? settings.texels_per_metre / scale : usual_density(whole);

    BakeOrder order{.rays = settings.rays};
    order.occlusion_reach = settings.reach > 0 ? settings.reach * scale : order.occlusion_reach;
    order.pieces.push_back({unwrap(whole, {density, 2}), MapKind::occlusion});
    const Atlas& atlas = order.pieces.front().atlas;
    const PartSurfaces surfaces(atlas.mesh, parts);
    const std::vector<Image> maps = bake_maps(order, &surfaces, watch);
    if (maps.empty()) {
        return {};
    }
    OccludedModel occluded =
        add_occlusion(model, pose, corner_uvs(*atlas.mesh, parts), maps.front());
    return {std::move(occluded.glb), atlas.size, std::move(occluded.notes)};
} catch (const Error& problem) {

    throw Error(model.files().front().string(), problem.what());
}

} // namespace benday
