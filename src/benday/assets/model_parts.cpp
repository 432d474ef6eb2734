#include "benday/assets/model.hpp"
#include "benday/core/assert.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <algorithm>

namespace benday {
namespace {

struct Corner {
    Vertex vertex;
    vec2 place{};
    vec2 glow_place{};
};

using Triangle = std::array<Corner, 3>;

Corner halfway(const Corner& one, const Corner& other) {
    const Vertex vertex{.position = (one.vertex.position + other.vertex.position) / 2.0f,
                        .normal = (one.vertex.normal + other.vertex.normal) / 2.0f,
                        .colour = mix(one.vertex.colour, other.vertex.colour, 0.5f)};
    return {vertex, (one.place + other.place) / 2.0f, (one.glow_place + other.glow_place) / 2.0f};
}

vec3 shares_of(Colour colour) {
    return vec3{colour.red, colour.green, colour.blue} / 255.0f;
}

Corner middle_of(const Triangle& triangle) {
    Corner middle = triangle[0];
    middle.place = (triangle[0].place + triangle[1].place + triangle[2].place) / 3.0f;
    middle.glow_place =
        (triangle[0].glow_place + triangle[1].glow_place + triangle[2].glow_place) / 3.0f;
    return middle;
}

/// Puts a part's textures and glow on the vertices of an opaque mesh.
class VertexPainter {
public:
    explicit VertexPainter(const ModelPart& part)
        : source_(posed_mesh(part)), optics_(part.optics ? *part.optics : Optics{}),
          texture_(source_->texture_uvs.empty() ? nullptr : part.texture) {
        optics_.glow_texture = source_->glow_uvs.empty() ? nullptr : optics_.glow_texture;
    }

    Mesh paint() {
        constexpr int most_cuts = 3;
        if (!texture_ && optics_.glow == vec3{} && !optics_.is_blended) {
            return *source_;
        }
        result_ = {.hull = source_->hull, .is_two_sided = source_->is_two_sided};
        for (std::size_t first = 0; first < source_->indices.size(); first += 3) {
            Triangle triangle;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t index = source_->indices[first + corner];
                triangle[corner] = {source_->vertices[index],
                                    texture_ ? source_->texture_uvs[index] : vec2{},
                                    optics_.glow_texture ? source_->glow_uvs[index] : vec2{}};
            }
            add(triangle, most_cuts);
        }
        return std::move(result_);
    }

private:
    /// Taken a little toward the middle, since a corner may lie on the border of another patch.
    Colour colour_near(const Corner& corner, const Corner& middle) const {
        constexpr float inward = 0.1f;
        const Colour own = corner.vertex.colour;
        const Colour texel =
            texture_ ? texture_->at(glm::mix(corner.place, middle.place, inward)) : rgb(0xffffff);
        vec3 glow = optics_.glow;
        if (optics_.glow_texture) {
            glow *= shares_of(
                optics_.glow_texture->at(glm::mix(corner.glow_place, middle.glow_place, inward)));
        }
        return with_opacity(to_colour(glm::max(shares_of(own) * shares_of(texel), glow)),
                            own.alpha / 255.0f * (texel.alpha / 255.0f));
    }

    /// Whether the corners' colours, blended, would misrepresent the middle of a side.
    bool has_detail(const Triangle& triangle) const {
        constexpr float noticeable = 0.08f;
        const Corner middle = middle_of(triangle);
        for (std::size_t side = 0; side < 3; ++side) {
            const Corner& from = triangle[side];
            const Corner& to = triangle[(side + 1) % 3];
            const Colour blend = mix(colour_near(from, middle), colour_near(to, middle), 0.5f);
            const Colour truth = colour_near(halfway(from, to), middle);
            if (glm::distance(shares_of(blend), shares_of(truth)) > noticeable ||
                is_hole(blend) != is_hole(truth)) {
                return true;
            }
        }
        return false;
    }

    /// Plain glass stays as a solid pane, unless it is all but clear.
    bool is_hole(Colour colour) const {
        const float cutoff = texture_ ? texture_->cutoff : 0;
        const float blended_cutoff = texture_ ? 0.5f : 0.05f;
        return colour.alpha < 255 * (optics_.is_blended ? blended_cutoff : cutoff);
    }

    void add(const Triangle& triangle, int cuts_left) {
        const auto& [first, second, third] = triangle;
        if (cuts_left > 0 && has_detail(triangle)) {
            const Triangle inner{halfway(first, second), halfway(second, third),
                                 halfway(third, first)};
            add(inner, cuts_left - 1);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                add({triangle[corner], inner[corner], inner[(corner + 2) % 3]}, cuts_left - 1);
            }
            return;
        }
        const Corner middle = middle_of(triangle);
        if (is_hole(colour_near(middle, middle))) {
            return;
        }
        for (const Corner& corner : triangle) {
            result_.indices.push_back(static_cast<std::uint32_t>(result_.vertices.size()));
            result_.vertices.push_back(corner.vertex);
            result_.vertices.back().colour = with_opacity(colour_near(corner, middle), 1);
        }
    }

    MeshRef source_;
    Optics optics_;
    std::shared_ptr<const Texture> texture_;
    Mesh result_;
};

} // namespace

void for_each_point(std::span<const ModelPart> parts, const std::function<void(vec3)>& visit) {
    for (const ModelPart& part : parts) {
        BENDAY_ASSERT(part.mesh != nullptr);
        const Mesh& mesh = *part.mesh;
        for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
            vec3 point = mesh.vertices[index].position;
            if (part.skin) {
                point = transform_point(pull_on(mesh, index, part.skin->joints), point);
            }
            visit(transform_point(part.transform, point));
        }
    }
}

Bounds bounds_of(std::span<const ModelPart> parts) {
    Bounds bounds;
    for_each_point(parts, [&](vec3 point) { bounds.take_in(point); });
    return bounds;
}

MeshRef posed_mesh(const ModelPart& part) {
    BENDAY_ASSERT(part.mesh != nullptr);
    return part.skin ? std::make_shared<const Mesh>(skinned(*part.mesh, part.skin->joints))
                     : part.mesh;
}

MeshRef flatten(std::span<const ModelPart> parts) {
    MeshBuilder whole;
    for (const ModelPart& part : parts) {
        whole.copy(transformed(VertexPainter(part).paint(), part.transform));
    }
    return whole.build();
}

} // namespace benday
