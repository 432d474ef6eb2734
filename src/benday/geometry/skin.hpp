#pragma once

#include "benday/geometry/placement.hpp"

namespace benday {

/// A skinned mesh's joints in one pose. The vertex shader moves the mesh by them.
struct Skin {
    /// The vertex shader's limits. `skinned` has none.
    static constexpr std::size_t most_joints = 256;
    static constexpr std::size_t most_influence_sets = 2;

    std::vector<mat4> joints; ///< Skinning matrices, from the mesh's space to the mesh's space.
    Bounds bounds;            ///< The mesh's bounding box in this pose.
};

/// One vertex's skinning matrix: the weighted sum of its joints. The mesh's influences must name
/// only joints that are in `joints`.
mat4 pull_on(const Mesh& mesh, std::size_t vertex, std::span<const mat4> joints);

/// Skins a mesh on the CPU. The mesh must have influences, and the result has none.
Mesh skinned(Mesh mesh, std::span<const mat4> joints);

} // namespace benday
