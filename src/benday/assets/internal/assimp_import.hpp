#pragma once

#include "benday/assets/internal/model_source.hpp"

#include <assimp/scene.h>

#include <map>

namespace benday {

/// What is known of an FBX or OBJ file before Assimp reads it.
struct AssimpInput {
    std::string bytes;
    bool is_linear = false; ///< Its materials' colours are linear light, as Blender writes them.
    glm::dvec3 offset{};    ///< It has been taken off every vertex in the bytes.
    std::vector<std::filesystem::path> folders; ///< Of its material files.
};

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
