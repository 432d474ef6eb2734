#include "benday/render/internal/mesh_pool.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>

namespace benday {
namespace {

struct PoolVertex {
    Vertex own;
    vec2 uv{};
    float row = 0;
};

struct PoolHullVertex {
    HullVertex own;
    float row = 0;
};

template <typename AnyVertex>
std::vector<vec3> positions_in(const std::vector<AnyVertex>& vertices) {
    std::vector<vec3> positions(vertices.size());
    std::ranges::transform(vertices, positions.begin(), &AnyVertex::position);
    return positions;
}

std::vector<PoolVertex> pool_vertices(const Mesh& mesh, float row) {
    BENDAY_ASSERT(mesh.uvs.empty() || mesh.uvs.size() >= mesh.vertices.size());
    std::vector<PoolVertex> vertices(mesh.vertices.size());
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        vertices[index] = {mesh.vertices[index], mesh.uvs.empty() ? vec2{} : mesh.uvs[index], row};
    }
    return vertices;
}

} // namespace

VertexPool::VertexPool(Device& device, std::size_t stride, const std::vector<Attribute>& attributes)
    : device_(device), stride_(stride),
      array_(device, {{&vertices_, stride, attributes}}, &indices_) {}

std::uint32_t VertexPool::add(std::span<const std::byte> vertices) {
    constexpr std::size_t least_capacity = 4096;
    const std::size_t first = taken_.take(vertices.size() / stride_);
    if (taken_.end() > capacity_) {
        capacity_ = std::max(2 * taken_.end(), least_capacity);
        vertices_.grow(capacity_ * stride_);
    }
    if (!vertices.empty()) {
        vertices_.write(first * stride_, vertices);
    }
    return static_cast<std::uint32_t>(first);
}

void VertexPool::remove(std::size_t first, std::size_t count) {
    taken_.release(first, count);
}

void VertexPool::draw(std::span<const std::uint32_t> corners) {
    if (!corners.empty()) {
        indices_.fill(std::as_bytes(corners), Usage::every_draw);
        device_.draw_indexed(array_, {.count = corners.size()});
    }
}

MeshPool::MeshPool(Device& device)
    : surfaces(device, sizeof(PoolVertex),
               {{0, 3, Component::floats, offsetof(Vertex, position)},
                {1, 3, Component::floats, offsetof(Vertex, normal)},
                {2, 4, Component::bytes, offsetof(Vertex, colour)},
                {3, 2, Component::floats, offsetof(PoolVertex, uv)},
                {10, 4, Component::bytes, offsetof(Vertex, night_glow)},
                {thing_row_location, 1, Component::floats, offsetof(PoolVertex, row)}}),
      hulls(device, sizeof(PoolHullVertex),
            {{0, 3, Component::floats, offsetof(HullVertex, position)},
             {1, 3, Component::floats, offsetof(HullVertex, push)},
             {thing_row_location, 1, Component::floats, offsetof(PoolHullVertex, row)}}) {}

bool PooledMesh::can_hold(const Mesh& mesh) {
    return mesh.texture_uvs.empty() && mesh.glow_uvs.empty() && mesh.influences.empty() &&
           !mesh.is_two_sided;
}

PooledMesh::PooledMesh(MeshPool& pool, const Mesh& mesh)
    : pool_(pool), vertex_count_(mesh.vertices.size()),
      hull_vertex_count_(mesh.hull.vertices.size()) {
    BENDAY_ASSERT(can_hold(mesh));
    const std::vector<vec3> hull_positions = positions_in(mesh.hull.vertices);
    parts_.emplace_back(positions_in(mesh.vertices), mesh.indices);
    parts_.emplace_back(hull_positions, mesh.hull.indices);
    parts_.emplace_back(hull_positions, mesh.hull.sheets);
}

PooledMesh::~PooledMesh() {
    for (const Copy& made : copies_) {
        pool_.rows.release(made.row, 1);
        pool_.surfaces.remove(made.first_vertex, vertex_count_);
        pool_.hulls.remove(made.first_hull_vertex, hull_vertex_count_);
    }
}

PooledMesh::Copy PooledMesh::copy(std::size_t number, const Mesh& mesh) {
    BENDAY_ASSERT(number <= copies_.size() && mesh.vertices.size() == vertex_count_);
    if (number == copies_.size()) {
        const std::size_t row = pool_.rows.take(1);
        std::vector<PoolHullVertex> hull;
        hull.reserve(hull_vertex_count_);
        for (const HullVertex& vertex : mesh.hull.vertices) {
            hull.push_back({vertex, static_cast<float>(row)});
        }
        copies_.push_back({.row = row,
                           .first_vertex = pool_.surfaces.add(
                               bytes_in(pool_vertices(mesh, static_cast<float>(row)))),
                           .first_hull_vertex = pool_.hulls.add(bytes_in(hull))});
    }
    return copies_[number];
}

const TriangleList& PooledMesh::triangles(MeshPart part) const {
    return parts_.at(static_cast<std::size_t>(part));
}

} // namespace benday
