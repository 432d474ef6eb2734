#include "benday/render/internal/instanced_mesh.hpp"

#include "benday/core/assert.hpp"
#include "benday/geometry/skin.hpp"

namespace benday {
namespace {

Indices in_both_orders(const Indices& corners) {
    BENDAY_ASSERT(corners.size() % 3 == 0);
    Indices both = corners;
    both.reserve(2 * corners.size());
    for (auto end = corners.end(); end != corners.begin(); end -= 3) {
        both.insert(both.end(), end - 3, end);
    }
    return both;
}

} // namespace

InstancedMesh::InstancedMesh(Device& device, const Mesh& mesh) : device_(device) {
    if (mesh.is_two_sided) {
        upload(with_back_faces(mesh));
    } else {
        upload(mesh);
    }
}

template <typename Item>
VertexStream InstancedMesh::stream_of(const std::vector<Item>& items,
                                      std::vector<Attribute> attributes) {
    Buffer& buffer = vertex_buffers_.emplace_back();
    buffer.fill(bytes_in(items), Usage::once);
    return {&buffer, sizeof(Item), std::move(attributes)};
}

void InstancedMesh::upload(const Mesh& mesh) {
    const VertexStream rows{&rows_, sizeof(float), {{thing_row_location, 1}}, true};
    std::vector surface{
        rows, stream_of(mesh.vertices, {{0, 3, Component::floats, offsetof(Vertex, position)},
                                        {1, 3, Component::floats, offsetof(Vertex, normal)},
                                        {2, 4, Component::bytes, offsetof(Vertex, colour)},
                                        {10, 4, Component::bytes, offsetof(Vertex, night_glow)}})};
    std::vector hull{rows, stream_of(mesh.hull.vertices,
                                     {{0, 3, Component::floats, offsetof(HullVertex, position)},
                                      {1, 3, Component::floats, offsetof(HullVertex, push)}})};
    unsigned location = 3;
    for (const std::vector<vec2>* uvs : {&mesh.uvs, &mesh.texture_uvs, &mesh.glow_uvs}) {
        if (!uvs->empty()) {
            BENDAY_ASSERT(uvs->size() >= mesh.vertices.size());
            surface.push_back(stream_of(*uvs, {{location, 2}}));
        }
        ++location;
    }
    const std::size_t sets = std::min(mesh.influences.size(), Skin::most_influence_sets);
    for (const std::vector<Influence>& set : std::span(mesh.influences).first(sets)) {
        BENDAY_ASSERT(set.size() >= mesh.vertices.size());
        surface.push_back(
            stream_of(set, {{location, 4, Component::shorts, offsetof(Influence, joints)},
                            {location + 1, 4, Component::floats, offsetof(Influence, weights)}}));
        hull.push_back(surface.back());
        location += 2;
    }
    arrays_.emplace_back(device_, surface, &surface_indices_);
    arrays_.emplace_back(device_, hull, &hull_indices_);

    Indices hull_corners = mesh.hull.indices;
    hull_corners.insert(hull_corners.end(), mesh.hull.sheets.begin(), mesh.hull.sheets.end());
    surface_indices_.fill(bytes_in(in_both_orders(mesh.indices)), Usage::once);
    hull_indices_.fill(bytes_in(hull_corners), Usage::once);
    index_counts_ = {mesh.indices.size(), mesh.hull.indices.size(), mesh.hull.sheets.size()};
}

void InstancedMesh::draw(MeshPart part, bool is_last_first, bool is_mirrored,
                         const std::vector<float>& rows) {
    DrawRange range{.count = index_counts_.at(static_cast<std::size_t>(part)),
                    .instances = rows.size(),
                    .is_mirrored = is_mirrored};
    if (range.count == 0) {
        return;
    }
    if (part == MeshPart::surface && is_last_first) {
        range.first = range.count;
    } else if (part == MeshPart::sheets) {
        range.first = index_counts_.at(static_cast<std::size_t>(MeshPart::hull));
    }
    rows_.fill(bytes_in(rows), Usage::every_draw);
    device_.draw_indexed(arrays_.at(part == MeshPart::surface ? 0 : 1), range);
}

} // namespace benday
