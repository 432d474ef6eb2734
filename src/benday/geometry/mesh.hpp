#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace benday {

/// Vertex indices: three for each triangle, anticlockwise as seen from outside.
using Indices = std::vector<std::uint32_t>;

struct Vertex {
    vec3 position{};
    vec3 normal{};
    Colour colour;
    Colour night_glow; ///< By its alpha, the colour that shows at night whatever the light.
};

struct HullVertex {
    vec3 position{};
    vec3 push{}; ///< The smoothed normal, lengthened at corners so that all faces extrude equally.
};

/// A welded copy of a mesh, which draws its outline (as an inverted hull), shadow and silhouette.
struct Hull {
    std::vector<HullVertex> vertices;
    Indices indices;

    /// Triangles that enclose no volume, such as a poster's, or those of a room that faces inward.
    /// Their back faces would show as solid ink, so they are outlined from the front.
    Indices sheets;

    /// Whether the hull is nearly watertight, so that the inside of a two-sided mesh shows only to
    /// a camera within it.
    bool is_closed = false;
};

/// Four of a skin's joints, and their weights on one vertex.
struct Influence {
    std::array<std::uint16_t, 4> joints{};
    std::array<float, 4> weights{};
};

struct Bounds {
    vec3 low{std::numeric_limits<float>::max()};
    vec3 high{std::numeric_limits<float>::lowest()};

    /// Grows the box just enough to hold the point.
    void take_in(vec3 point);

    vec3 centre() const;
    vec3 size() const;
};

struct Mesh {
    std::vector<Vertex> vertices;
    Indices indices;
    Hull hull; ///< It leaves out shapes with `Finish::plain`.
    Bounds bounds;

    /// Each UV set is empty, or has one UV for each vertex. (0, 0) is a texture's top left corner.
    std::vector<vec2> uvs; ///< Lightmap UVs, for baked light and paint. `unwrap` makes them.
    std::vector<vec2> texture_uvs;

    bool is_two_sided = false; ///< If false, back faces are culled.

    std::vector<vec2> glow_uvs; ///< For `Optics::glow_texture`. Empty, or one for each vertex.

    /// For a skinned mesh, one or more sets with an entry for each vertex. A vertex's weights add
    /// up to 1 over the sets. The hull then has the mesh's own vertices, in their order.
    std::vector<std::vector<Influence>> influences;
};

/// Meshes never change once they are shared, so the renderer uploads each only once.
using MeshRef = std::shared_ptr<const Mesh>;

/// Adds one solid to a hull. Normals are averaged by position, so that the outline does not split
/// at a hard edge. Returns the index of the hull's vertex for each position.
Indices add_to_hull(Hull& hull, std::span<const vec3> positions, const Indices& indices);

/// A one-sided mesh that looks like the two-sided one: each triangle gets a reversed copy.
Mesh with_back_faces(Mesh mesh);

} // namespace benday
