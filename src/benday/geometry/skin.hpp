#pragma once

#include "benday/geometry/placement.hpp"

namespace benday {

/// A skinned mesh's joints in one pose. The vertex shader moves the mesh by them.
struct Skin {
    /// The most that the shader takes. `skinned` takes any number.
    static constexpr std::size_t most_joints = 256;
    static constexpr std::size_t most_influence_sets = 2;

    std::vector<mat4> joints; ///< Each moves a point of the mesh, within the mesh's own space.
    Bounds bounds;            ///< Round the mesh in this pose.
};

/// What the joints together do to one vertex. The mesh's influences must name no other joints.
mat4 pull_on(const Mesh& mesh, std::size_t vertex, std::span<const mat4> joints);

/// The mesh with its vertices moved on the processor, and with no influences left.
Mesh skinned(Mesh mesh, std::span<const mat4> joints);

} // namespace benday
