#pragma once

#include "benday/assets/internal/assimp_import.hpp"

#include <tuple>

namespace benday {

/// Turns the materials of FBX and OBJ into glTF's, each once and only if it is asked for.
class AssimpMaterials {
public:
    /// All three must outlive it.
    AssimpMaterials(ModelSource& source, const AssimpInput& input, const aiScene& scene);

    /// The glTF material for a mesh. Throws `Error` if its colour texture is missing.
    int convert_for(const aiMesh& mesh);

private:
    /// A texture as a material names it.
    struct Slot {
        int image = -1;
        unsigned uv_set = 0;
        Texture sampling;
        aiUVTransform transform;
    };

    tinygltf::Material convert(const aiMaterial& source, const aiMesh& mesh);
    void convert_colour(const aiMaterial& source, const aiMesh& mesh, tinygltf::Material& material);
    void convert_glow(const aiMaterial& source, const aiMesh& mesh, tinygltf::Material& material);
    Slot with_opacity_map(Slot colours, const Slot& opacity);

    /// The first of the kinds that the material has a picture for.
    std::optional<Slot> find_slot(const aiMaterial& source, const aiMesh& mesh,
                                  std::initializer_list<aiTextureType> kinds);
    std::optional<int> find_image(const std::string& name);

    template <typename Info>
    void fill_in(Info& info, const Slot& slot);

    std::vector<double> to_light(const aiColor3D& colour) const;

    ModelSource& source_;
    const AssimpInput& input_;
    const aiScene& scene_;
    std::map<std::tuple<unsigned, unsigned, bool>, int> materials_;
    std::map<std::string, int> images_;
};

} // namespace benday
