#include "benday/bake/internal/tracer.hpp"

#include "benday/core/error.hpp"

#include <algorithm>

namespace benday {
namespace {

RTCRay ray_along(vec3 from, vec3 direction, float reach) {
    return {.org_x = from.x,
            .org_y = from.y,
            .org_z = from.z,
            .dir_x = direction.x,
            .dir_y = direction.y,
            .dir_z = direction.z,
            .tfar = reach,
            .mask = ~0U};
}

void attach(RTCDevice device, RTCScene scene, const Mesh& mesh, unsigned number) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    // Embree reads a little past each position, where a vertex has its normal.
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                               mesh.vertices.data(), offsetof(Vertex, position), sizeof(Vertex),
                               mesh.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                               mesh.indices.data(), 0, 3 * sizeof(Indices::value_type),
                               mesh.indices.size() / 3);
    rtcCommitGeometry(geometry);
    rtcAttachGeometryByID(scene, geometry, number);
    rtcReleaseGeometry(geometry);
}

} // namespace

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

Tracer::Tracer(std::vector<MeshRef> meshes, const PartSurfaces* surfaces)
    : meshes_(std::move(meshes)), surfaces_(surfaces),
      device_(rtcNewDevice("threads=1"), rtcReleaseDevice), scene_(nullptr, rtcReleaseScene) {
    if (!device_) {
        throw Error("light cannot be baked: Embree does not run on this processor");
    }
    std::erase_if(meshes_, [](const MeshRef& mesh) { return mesh->indices.empty(); });
    scene_.reset(rtcNewScene(device_.get()));
    rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
    for (unsigned number = 0; number < meshes_.size(); ++number) {
        attach(device_.get(), scene_.get(), *meshes_[number], number);
    }
    rtcCommitScene(scene_.get());
}

std::optional<Tracer::Hit> Tracer::first_hit(vec3 from, vec3 direction, float reach,
                                             float alpha_threshold) const {
    constexpr float just_past = 1e-4f;
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay ray = ray_along(from, direction, reach);
    while (true) {
        RTCRayHit query{.ray = ray, .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
        rtcIntersect1(scene_.get(), &context, &query);
        const RTCHit& hit = query.hit;
        if (hit.geomID == RTC_INVALID_GEOMETRY_ID) {
            return std::nullopt;
        }
        const auto triangle = static_cast<int>(hit.primID);
        if (surfaces_ == nullptr ||
            surfaces_->opacity(triangle, {hit.u, hit.v}) > alpha_threshold) {
            const Mesh& mesh = *meshes_[hit.geomID];
            return Hit{.distance = query.ray.tfar,
                       .normal = glm::normalize(vec3{hit.Ng_x, hit.Ng_y, hit.Ng_z}),
                       .colour = mesh.vertices[mesh.indices[std::size_t{3} * hit.primID]].colour,
                       .is_two_sided = surfaces_ != nullptr && surfaces_->is_two_sided(triangle)};
        }
        ray.tnear = query.ray.tfar + just_past;
    }
}

bool Tracer::is_blocked(vec3 from, vec3 direction) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay ray = ray_along(from, direction, std::numeric_limits<float>::infinity());
    rtcOccluded1(scene_.get(), &context, &ray);
    return ray.tfar < 0;
}

} // namespace benday
