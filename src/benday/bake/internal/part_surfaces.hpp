#pragma once

#include "benday/assets/model.hpp"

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

} // namespace benday
