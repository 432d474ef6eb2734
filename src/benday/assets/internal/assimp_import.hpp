#pragma once

#include "benday/assets/internal/model_source.hpp"

#include <assimp/scene.h>

#include <map>

namespace benday {

/// How a texture lies on its mesh, where Assimp does not tell.
struct TextureMapping {
    std::array<Wrap, 2> wrap{Wrap::repeat, Wrap::repeat};
    std::optional<aiUVTransform> transform;
};

/// What is known of an FBX or OBJ file before Assimp reads it.
struct AssimpInput {
    std::string bytes;
    bool is_from_blender = false; ///< Its colours are then linear light.
    glm::dvec3 offset{};          ///< It has been taken off every vertex in the bytes.
    std::vector<std::filesystem::path> folders; ///< Of its material files.

    /// By a material's name, and then by colour (`DIFFUSE`), `EMISSIVE` or `OPACITY`.
    std::map<std::pair<std::string, aiTextureType>, TextureMapping> mappings;
    std::map<std::string, std::vector<double>> morph_weights; ///< At rest, by a node's name.
};

/// Adds the texture options in a material file to the input's mappings.
void read_mtl_mappings(std::string_view text, AssimpInput& input);

/// Reads the file through Assimp, and fills in the source's glTF.
void import_with_assimp(ModelSource& source, AssimpInput input);

/// Turns Assimp's scene into the source's glTF.
void convert_scene(ModelSource& source, const AssimpInput& input, const aiScene& scene);

/// `nodes` gives the glTF node for each name.
void convert_animation(Gltf& gltf, const aiAnimation& animation,
                       const std::map<std::string, int>& nodes);

inline vec3 to_glm(aiVector3D vector) {
    return {vector.x, vector.y, vector.z};
}

inline glm::mat4 to_glm(const aiMatrix4x4& rows) {
    return {rows.a1, rows.b1, rows.c1, rows.d1, rows.a2, rows.b2, rows.c2, rows.d2,
            rows.a3, rows.b3, rows.c3, rows.d3, rows.a4, rows.b4, rows.c4, rows.d4};
}

} // namespace benday
