#pragma once

#include "benday/geometry/mesh.hpp"

namespace benday {

/// The rectangle of texels, padding included, that one UV island has to itself.
struct Chart {
    ivec2 corner{};
    ivec2 size{};
};

/// A mesh's lightmap UV layout, in which no two triangles overlap.
struct Atlas {
    MeshRef mesh; ///< The mesh with `uvs`. Its triangles are the original's, in the same order.
    ivec2 size{};
    float texels_per_metre = 1;
    std::vector<Chart> charts;
    std::vector<int> chart_of_triangle;

    /// The same layout, for a texture with `times` the resolution on each side.
    Atlas magnified(int times) const;
};

constexpr int widest_atlas = 8192;

struct Unwrapping {
    float texels_per_metre = 8;
    int padding = 1; ///< Texels on each side of a chart.

    /// The least cosine between a triangle's normal and its chart's. No texel covers more of the
    /// surface than the nominal area divided by this.
    float least_cosine = 0.75f;
};

/// Gives any mesh lightmap UVs. It calls no trigonometry, so deterministic game rules may use it.
/// Throws `Error` if a position is not finite, or the atlas would be over `widest_atlas` on a side.
Atlas unwrap(const Mesh& mesh, const Unwrapping& settings);

/// A texel of an atlas, and the point of the mesh that is nearest to its centre.
struct Texel {
    ivec2 at{};
    int chart = 0;
    vec3 position{};
    vec3 normal{};
    bool is_centred = false; ///< Whether its centre lies on the mesh, and not just beside it.
    int triangle = 0;
    vec3 face{}; ///< The triangle's face normal.
};

/// The index of a texel, in an image that is stored row by row.
inline std::size_t texel_number(ivec2 at, ivec2 size) {
    return static_cast<std::size_t>(at.y) * size.x + at.x;
}

} // namespace benday
