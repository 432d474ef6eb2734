#pragma once

#include "benday/render/internal/mesh_pool.hpp"

#include <deque>

namespace benday {

/// A mesh with buffers of its own, which one draw shows for any number of things.
class InstancedMesh {
public:
    InstancedMesh(Device& device, const Mesh& mesh);

    /// Draws one instance for each of those rows of the `ThingTable`.
    void draw(MeshPart part, bool is_last_first, bool is_mirrored, const std::vector<float>& rows);

private:
    void upload(const Mesh& mesh);

    /// A new buffer of those items.
    template <typename Item>
    VertexStream stream_of(const std::vector<Item>& items, std::vector<Attribute> attributes);

    Device& device_;
    std::deque<Buffer> vertex_buffers_;
    Buffer rows_;
    Buffer surface_indices_;                    ///< The triangles as built, and then last first.
    Buffer hull_indices_;                       ///< The sheets follow the rest.
    std::vector<VertexArray> arrays_;           ///< The surface's, and the hull's.
    std::array<std::size_t, 3> index_counts_{}; ///< Of each `MeshPart`.
};

} // namespace benday
