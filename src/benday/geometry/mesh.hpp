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

/// Three to a triangle, anticlockwise as seen from outside.
using Indices = std::vector<std::uint32_t>;

struct Vertex {
    vec3 position{};
    vec3 normal{};
    Colour colour;
};

struct HullVertex {
    vec3 position{};
    vec3 push{}; ///< The smoothed normal, lengthened at corners so that every face moves as far.
};

/// The welded shape that draws a mesh's outline, its shadow and its silhouette.
struct Hull {
    std::vector<HullVertex> vertices;
    Indices indices;

    /// Triangles that enclose nothing, as those of a poster or of a room that faces inward. Their
    /// far side would show as solid ink, so they are outlined from the front.
    Indices sheets;

    /// Its solids have no opening to speak of, so the inside of a two-sided mesh shows only to a
    /// camera within it.
    bool is_closed = false;
};

/// How much four of a skin's joints pull on a vertex.
struct Influence {
    std::array<std::uint16_t, 4> joints{};
    std::array<float, 4> weights{};
};

struct Bounds {
    vec3 low{std::numeric_limits<float>::max()};
    vec3 high{std::numeric_limits<float>::lowest()};

    /// Grows just enough to hold the point.
    void take_in(vec3 point);

    vec3 centre() const;
    vec3 size() const;
};

struct Mesh {
    std::vector<Vertex> vertices;
    Indices indices;
    Hull hull; ///< Thin details are left out of it.
    Bounds bounds;

    /// Each has none, or one for each vertex. (0, 0) is a picture's top left corner.
    std::vector<vec2> uvs; ///< For baked light and paint. `unwrap` makes them.
    std::vector<vec2> texture_uvs;

    bool is_two_sided = false; ///< If not, triangles are seen only from the front.

    std::vector<vec2> glow_uvs; ///< None, or one for each vertex.

    /// For a skinned mesh, one or more sets with an entry for each vertex. A vertex's weights add
    /// up to 1 over the sets. The hull then has the mesh's own vertices, in their order.
    std::vector<std::vector<Influence>> influences;
};

/// Meshes never change once they are shared, so the renderer uploads each only once.
using MeshRef = std::shared_ptr<const Mesh>;

/// Adds one solid to a hull. Normals are averaged by position, so that the outline does not split
/// at a hard edge. Returns the hull's vertex for each position.
Indices add_to_hull(Hull& hull, std::span<const vec3> positions, const Indices& indices);

/// A one-sided mesh that looks the same as a two-sided one.
Mesh with_back_faces(Mesh mesh);

} // namespace benday
