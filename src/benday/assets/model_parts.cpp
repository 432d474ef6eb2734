#include "benday/assets/model.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <algorithm>

namespace benday {
namespace {

struct Corner {
    Vertex vertex;
    vec2 place{};
};

using Triangle = std::array<Corner, 3>;

Corner halfway(const Corner& one, const Corner& other) {
    const Vertex vertex{.position = (one.vertex.position + other.vertex.position) / 2.0f,
                        .normal = (one.vertex.normal + other.vertex.normal) / 2.0f,
                        .colour = mix(one.vertex.colour, other.vertex.colour, 0.5f)};
    return {vertex, (one.place + other.place) / 2.0f};
}

vec3 shares_of(Colour colour) {
    return vec3{colour.red, colour.green, colour.blue} / 255.0f;
}

/// The texel near a corner. The corner itself may lie on the border of another patch of colour.
Colour texel_near(const Texture& texture, const Triangle& triangle, vec2 place) {
    const vec2 middle = (triangle[0].place + triangle[1].place + triangle[2].place) / 3.0f;
    return texture.at(glm::mix(place, middle, 0.1f));
}

/// Whether the corners' colours, blended, would misrepresent the middle of a side.
bool has_detail(const Texture& texture, const Triangle& triangle) {
    constexpr float noticeable = 0.08f;
    for (std::size_t side = 0; side < 3; ++side) {
        const vec2 from = triangle[side].place;
        const vec2 to = triangle[(side + 1) % 3].place;
        const Colour blend =
            mix(texel_near(texture, triangle, from), texel_near(texture, triangle, to), 0.5f);
        const Colour truth = texel_near(texture, triangle, (from + to) / 2.0f);
        if (glm::distance(shares_of(blend), shares_of(truth)) > noticeable ||
            blend.alpha != truth.alpha) {
            return true;
        }
    }
    return false;
}

void add_painted(Mesh& mesh, const Texture& texture, const Triangle& triangle, int cuts_left) {
    const auto& [first, second, third] = triangle;
    if (cuts_left > 0 && has_detail(texture, triangle)) {
        const Triangle inner{halfway(first, second), halfway(second, third), halfway(third, first)};
        add_painted(mesh, texture, inner, cuts_left - 1);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Triangle outer{triangle[corner], inner[corner], inner[(corner + 2) % 3]};
            add_painted(mesh, texture, outer, cuts_left - 1);
        }
        return;
    }
    if (texture.at((first.place + second.place + third.place) / 3.0f).alpha <
        texture.cutoff * 255) {
        return;
    }
    for (auto [vertex, place] : triangle) {
        vertex.colour =
            to_colour(shares_of(vertex.colour) * shares_of(texel_near(texture, triangle, place)));
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back(vertex);
    }
}

Mesh painted(const Mesh& mesh, const Texture& texture) {
    constexpr int most_cuts = 3;
    Mesh result{.hull = mesh.hull, .is_two_sided = mesh.is_two_sided};
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        Triangle triangle;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t index = mesh.indices[first + corner];
            triangle[corner] = {mesh.vertices[index], mesh.texture_uvs[index]};
        }
        add_painted(result, texture, triangle, most_cuts);
    }
    return result;
}

} // namespace

Bounds bounds_of(std::span<const ModelPart> parts) {
    Bounds bounds;
    for (const ModelPart& part : parts) {
        for (const Vertex& vertex : part.mesh->vertices) {
            bounds.take_in(transform_point(part.transform, vertex.position));
        }
    }
    return bounds;
}

MeshRef flatten(std::span<const ModelPart> parts) {
    MeshBuilder whole;
    for (const ModelPart& part : parts) {
        const bool is_textured = part.texture && !part.mesh->texture_uvs.empty();
        whole.copy(transformed(is_textured ? painted(*part.mesh, *part.texture) : *part.mesh,
                               part.transform));
    }
    return whole.build();
}

} // namespace benday
