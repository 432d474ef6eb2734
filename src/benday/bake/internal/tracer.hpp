#pragma once

#include "benday/assets/model.hpp"
#include "benday/geometry/mesh.hpp"

#include <embree3/rtcore.h>

#include <optional>

namespace benday {

/// What a ray finds at the triangles of a mesh that was joined from a model's parts.
class PartSurfaces {
public:
    /// The mesh has the parts' triangles in their order, and their colours and texture UVs. The
    /// parts must outlive it.
    PartSurfaces(MeshRef joined, std::span<const ModelPart> parts);

    bool is_two_sided(int triangle) const;

    /// From 0 in a hole to 1. `shares` are those of the triangle's second and third corners.
    float opacity(int triangle, vec2 shares) const;

private:
    MeshRef joined_;
    std::vector<const ModelPart*> part_of_triangle_;
};

/// Traces rays through meshes, from any number of threads.
class Tracer {
public:
    struct Hit {
        float distance = 0;
        vec3 normal{};
        Colour colour;
        bool is_two_sided = false;
    };

    /// Surfaces, if there are any, are those of its only mesh, and must outlive it.
    Tracer(std::vector<MeshRef> meshes, const PartSurfaces* surfaces);

    /// The ray passes through what is no more opaque than `alpha_threshold`.
    std::optional<Hit> first_hit(vec3 from, vec3 direction, float reach,
                                 float alpha_threshold) const;
    bool is_blocked(vec3 from, vec3 direction) const;

private:
    std::vector<MeshRef> meshes_;
    const PartSurfaces* surfaces_;
    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device_;
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene_;
};

} // namespace benday
