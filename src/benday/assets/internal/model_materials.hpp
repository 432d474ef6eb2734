#pragma once

#include "benday/assets/internal/model_contents.hpp"

#include <assimp/scene.h>

#include <map>

namespace benday {

/// What the look takes from a material.
struct ModelMaterial {
    /// From the importer's UVs to the texture's, with its transform worked in.
    vec2 place_of(aiVector3D uv) const;

    vec3 colour{1}; ///< As the file has it: linear light in glTF, and otherwise sRGB.
    bool is_two_sided = false;
    std::shared_ptr<const Texture> texture;
    unsigned texture_channel = 0;
    aiUVTransform transform;
    ImageRef occlusion;
    unsigned occlusion_channel = 0;
};

/// Reads each material and each picture once, and only if it is asked for.
class ModelMaterials {
public:
    /// Both must outlive it. It adds to the contents' files and notes.
    ModelMaterials(const aiScene& scene, Model::Contents& contents);

    /// Throws `Error` for a texture that is missing or damaged.
    const ModelMaterial& at(unsigned index);

private:
    ModelMaterial read(const aiMaterial& source);
    std::shared_ptr<const Texture> read_texture(const aiMaterial& source, ModelMaterial& material);
    ImageRef picture(const std::string& name);
    std::filesystem::path find_beside_model(const std::string& name) const;

    const aiScene& scene_;
    Model::Contents& contents_;
    std::filesystem::path file_;
    std::map<unsigned, ModelMaterial> materials_;
    std::map<std::string, ImageRef> pictures_;
};

} // namespace benday
