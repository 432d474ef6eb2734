#include "benday/assets/internal/gltf_extensions.hpp"
#include "benday/assets/model.hpp"
#include "benday/core/assert.hpp"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <map>

namespace benday {
namespace {

/// A glTF node cannot hold shear.
bool has_shear(const mat4& transform) {
    constexpr float slight = 1e-4f;
    const mat4 square = NodePose::from_matrix(transform).matrix();
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
        return glm::distance(square[axis], transform[axis]) > slight * glm::length(transform[axis]);
    });
}

class PartWriter {
public:
    void add(const ModelPart& part) {
        const bool is_sheared = has_shear(part.transform);
        const MeshRef posed = posed_mesh(part);
        tinygltf::Mesh mesh;
        mesh.name = valid_text(part.name);
        mesh.primitives.push_back(
            primitive_of(part, is_sheared ? transformed(*posed, part.transform) : *posed));
        tinygltf::Node node;
        node.name = mesh.name;
        node.mesh = add_item(gltf_.meshes, std::move(mesh));
        place_node(node, is_sheared ? NodePose{} : NodePose::from_matrix(part.transform));
        scene_.nodes.push_back(add_item(gltf_.nodes, std::move(node)));
    }

    std::string finish() {
        gltf_.defaultScene = add_item(gltf_.scenes, scene_);
        return write_glb(std::move(gltf_));
    }

private:
    tinygltf::Primitive primitive_of(const ModelPart& part, const Mesh& mesh) {
        std::vector<vec3> positions;
        std::vector<vec3> normals;
        std::vector<glm::vec4> colours;
        for (const Vertex& vertex : mesh.vertices) {
            const vec3 normal = vertex.normal;
            positions.push_back(vertex.position);
            normals.push_back(glm::length(normal) > 0 ? glm::normalize(normal) : vec3{0, 1, 0});
            colours.push_back(to_linear(vertex.colour));
        }
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.indices = add_indices(gltf_, mesh.indices);
        primitive.attributes = {
            {"POSITION", add_accessor(gltf_, as_bytes(positions), TINYGLTF_TYPE_VEC3)},
            {"NORMAL", add_accessor(gltf_, as_bytes(normals), TINYGLTF_TYPE_VEC3)},
            {"COLOR_0", add_accessor(gltf_, as_bytes(colours), TINYGLTF_TYPE_VEC4)}};
        primitive.material = add_item(gltf_.materials, material_of(part, mesh, primitive));
        return primitive;
    }

    tinygltf::Material material_of(const ModelPart& part, const Mesh& mesh,
                                   tinygltf::Primitive& primitive) {
        const Optics optics = part.optics ? *part.optics : Optics{};
        tinygltf::Material material;
        material.name = valid_text(part.name);
        material.doubleSided = mesh.is_two_sided;
        material.pbrMetallicRoughness.metallicFactor = 0;
        if (part.texture) {
            use_texture(material.pbrMetallicRoughness.baseColorTexture, *part.texture, 0,
                        mesh.texture_uvs, primitive);
        }
        if (part.occlusion) {
            const Texture map{part.occlusion, optics.occlusion_wrap, optics.is_occlusion_smooth, 0,
                              Minify::linear};
            use_texture(material.occlusionTexture, map, 1, mesh.uvs, primitive);
        }
        if (optics.glow_texture) {
            use_texture(material.emissiveTexture, *optics.glow_texture, 2, mesh.glow_uvs,
                        primitive);
        }
        const vec3 glow = glm::clamp(glm::convertSRGBToLinear(optics.glow), 0.0f, 1.0f);
        material.emissiveFactor = {glow.r, glow.g, glow.b};
        if (optics.is_blended) {
            material.alphaMode = "BLEND";
        } else if (part.texture && part.texture->cutoff > 0) {
            material.alphaMode = "MASK";
            material.alphaCutoff = part.texture->cutoff;
        }
        if (optics.is_unlit) {
            material.extensions[unlit_extension] = tinygltf::Value(tinygltf::Value::Object{});
            use_extension(gltf_, unlit_extension);
        }
        return material;
    }

    /// glTF allows no gap among the UV sets, so lower ones that are missing share these UVs.
    template <typename Info>
    void use_texture(Info& info, const Texture& texture, int set, const std::vector<vec2>& uvs,
                     tinygltf::Primitive& primitive) {
        if (uvs.empty()) {
            return;
        }
        const int accessor = add_accessor(gltf_, as_bytes(uvs), TINYGLTF_TYPE_VEC2);
        for (int lower = 0; lower <= set; ++lower) {
            primitive.attributes.try_emplace(fmt::format("TEXCOORD_{}", lower), accessor);
        }
        if (!images_.contains(texture.image)) {
            images_[texture.image] = add_image(gltf_, encode_png(*texture.image), "");
        }
        info.index = add_texture(gltf_, images_[texture.image], texture);
        info.texCoord = set;
    }

    Gltf gltf_;
    tinygltf::Scene scene_;
    std::map<ImageRef, int> images_;
};

} // namespace

std::string encode_glb(std::span<const ModelPart> parts) {
    PartWriter writer;
    for (const ModelPart& part : parts) {
        BENDAY_ASSERT(part.mesh != nullptr);
        if (!part.mesh->indices.empty()) {
            writer.add(part);
        }
    }
    return writer.finish();
}

} // namespace benday
