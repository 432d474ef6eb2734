#pragma once

#include "benday/render/device/device.hpp"
#include "benday/render/internal/range_allocator.hpp"
#include "benday/render/internal/triangle_list.hpp"

namespace benday {

/// The shader input that holds a vertex's row in the `ThingTable`.
constexpr unsigned thing_row_location = 11;

enum class MeshPart { surface, hull, sheets };

/// One buffer with the vertices of many meshes, so that one draw can take triangles from them all.
class VertexPool {
public:
    VertexPool(Device& device, std::size_t stride, const std::vector<Attribute>& attributes);

    /// Returns the number of the first vertex.
    std::uint32_t add(std::span<const std::byte> vertices);
    void remove(std::size_t first, std::size_t count);

    void draw(std::span<const std::uint32_t> corners);

private:
    Device& device_;
    std::size_t stride_;
    std::size_t capacity_ = 0;
    RangeAllocator taken_;
    Buffer vertices_;
    Buffer indices_;
    VertexArray array_;
};

/// The pools of small meshes. Each vertex names the row of the `ThingTable` that places it.
struct MeshPool {
    explicit MeshPool(Device& device);

    VertexPool surfaces;
    VertexPool hulls;
    RangeAllocator rows;
};

/// A mesh in the pool. It has a copy there for each thing that uses it in a frame.
class PooledMesh {
public:
    struct Copy {
        std::size_t row = 0;
        std::uint32_t first_vertex = 0;
        std::uint32_t first_hull_vertex = 0;
    };

    /// Whether the pool's vertices have all the fields that the mesh needs.
    static bool can_hold(const Mesh& mesh);

    /// The pool must outlive it.
    PooledMesh(MeshPool& pool, const Mesh& mesh);
    ~PooledMesh();
    PooledMesh(const PooledMesh&) = delete;
    PooledMesh& operator=(const PooledMesh&) = delete;

    /// Makes that copy if it is the next one. `mesh` must be the one that it was made of.
    Copy copy(std::size_t number, const Mesh& mesh);

    const TriangleList& triangles(MeshPart part) const;

private:
    MeshPool& pool_;
    std::vector<TriangleList> parts_;
    std::size_t vertex_count_ = 0;
    std::size_t hull_vertex_count_ = 0;
    std::vector<Copy> copies_;
};

} // namespace benday
