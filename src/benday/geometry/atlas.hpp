#pragma once

#include "benday/geometry/mesh.hpp"

namespace benday {

/// The texels that one flat piece of a mesh has to itself, padding included.
struct Chart {
    ivec2 corner{};
    ivec2 size{};
};

/// A mesh laid out flat in a picture, with no two triangles in one place.
struct Atlas {
    MeshRef mesh; ///< With UVs. Its triangles are the original's, in the same order.
    ivec2 size{};
    float texels_per_metre = 1;
    std::vector<Chart> charts;
    std::vector<int> chart_of_triangle;

    /// The same UVs, for a picture that is so many times as fine.
    Atlas magnified(int times) const;
};

constexpr int widest_atlas = 8192;

struct Unwrapping {
    float texels_per_metre = 8;
    int padding = 1; ///< Texels on each side of a chart.

    /// Between a triangle's normal and its chart's. No texel covers more of the surface than the
    /// usual area divided by this.
    float least_cosine = 0.75f;
};

/// Gives any mesh lightmap UVs. It calls no trigonometry, so rules may use it. Throws `Error` if a
/// position is not a number, or the picture would be over `widest_atlas` on a side.
Atlas unwrap(const Mesh& mesh, const Unwrapping& settings);

/// A texel, and the point of the mesh that is nearest to its middle.
struct Texel {
    ivec2 at{};
    int chart = 0;
    vec3 position{};
    vec3 normal{};
    bool is_centred = false; ///< Its middle lies on the mesh, and not just beside it.
    int triangle = 0;
    vec3 face{}; ///< The normal of that flat triangle.
};

/// The number of a texel, in a picture that is stored row by row.
inline std::size_t texel_number(ivec2 at, ivec2 size) {
    return static_cast<std::size_t>(at.y) * size.x + at.x;
}

} // namespace benday
