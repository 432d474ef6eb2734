#pragma once

#include "benday/geometry/placement.hpp"
#include "benday/render/device/draw_state.hpp"

#include <optional>

namespace benday {

/// Which of a rigid mesh's triangles a pass can do without.
struct TriangleCulling {
    mat4 mesh_to_clip{1};
    glm::vec4 eye{0, 0, 1, 0}; ///< In the mesh's space: a point, or with w = 0 a unit direction.
    Cull cull = Cull::none;
    float slack = 0; ///< The sine of the angle by which a face may be turned away, and be kept.

    /// A solid is left out if its surface has less area than this, times its w in clip space
    /// squared.
    float least_area = 0;
    bool foreshortens =
        false; ///< Whether a face that is seen at a slant counts as that much smaller.
};

/// A mesh's triangles on the processor, from which each frame's index lists are put together. A
/// software renderer spends far longer on rejecting a triangle than this does.
class TriangleList {
public:
    struct Placing {
        std::uint32_t first_vertex = 0; ///< Is added to each index.
        bool is_mirrored = false;       ///< Turns each triangle's winding round.
        bool is_last_first = false;
    };

    TriangleList(std::span<const vec3> positions, const Indices& corners);

    /// Adds the triangles' indices to `out`: all, or those that the culling keeps.
    void append(Indices& out, const Placing& placing,
                const std::optional<TriangleCulling>& culling) const;

private:
    static constexpr std::size_t cluster_triangles = 48;

    struct Triangle {
        glm::vec4 plane{};
        std::array<std::uint32_t, 3> corners{};
        float solid_area = 0; ///< Of all the triangles that are joined to it by their vertices.
    };

    std::vector<Triangle> triangles_;
    std::vector<Bounds> clusters_; ///< Round each run of `cluster_triangles`.
};

} // namespace benday
