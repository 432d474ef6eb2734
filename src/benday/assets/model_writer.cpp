#include "benday/assets/internal/model_contents.hpp"
#include "benday/core/error.hpp"

#include <assimp/Exporter.hpp>
#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>
#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstring>
#include <map>

namespace benday {
namespace {

// The exporter's scene deletes every array and object that it is given.

template <typename Item>
Item* array_of(const std::vector<Item>& items) {
    auto* array = new Item[items.size()];
    std::ranges::copy(items, array);
    return array;
}

/// The exporter measures from the bottom. With no UVs, all are 0.
void write_uvs(aiMesh& made, unsigned channel, const std::vector<vec2>& uvs) {
    made.mNumUVComponents[channel] = 2;
    made.mTextureCoords[channel] = new aiVector3D[made.mNumVertices];
    for (std::size_t index = 0; index < uvs.size(); ++index) {
        made.mTextureCoords[channel][index] = {uvs[index].x, 1 - uvs[index].y, 0};
    }
}

aiMesh* write_mesh(const ModelPart& part, unsigned material) {
    const Mesh& mesh = *part.mesh;
    auto* made = new aiMesh;
    made->mName = part.name;
    made->mMaterialIndex = material;
    made->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    made->mNumVertices = mesh.vertices.size();
    made->mVertices = new aiVector3D[mesh.vertices.size()];
    made->mNormals = new aiVector3D[mesh.vertices.size()];
    made->mColors[0] = new aiColor4D[mesh.vertices.size()];
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        const auto& [position, normal, colour] = mesh.vertices[index];
        const vec3 light = to_linear(colour);
        made->mVertices[index] = {position.x, position.y, position.z};
        made->mNormals[index] = {normal.x, normal.y, normal.z};
        made->mColors[0][index] = {light.r, light.g, light.b, 1};
    }
    if (part.texture || part.occlusion) {
        write_uvs(*made, 0, mesh.texture_uvs);
    }
    if (part.occlusion) {
        write_uvs(*made, 1, mesh.uvs);
    }

    made->mNumFaces = mesh.indices.size() / 3;
    made->mFaces = new aiFace[made->mNumFaces];
    for (std::size_t face = 0; face < made->mNumFaces; ++face) {
        made->mFaces[face].mNumIndices = 3;
        made->mFaces[face].mIndices = new unsigned[3];
        std::copy_n(&mesh.indices[3 * face], 3, made->mFaces[face].mIndices);
    }
    return made;
}

/// Embeds each picture once.
class Pictures {
public:
    void add_to(aiMaterial& material, aiTextureType kind, const Image& image, unsigned channel) {
        const auto [entry, is_new] = numbers_.try_emplace(&image, all.size());
        if (is_new) {
            const std::string bytes = encode_png(image);
            aiTexture& embedded = *all.emplace_back(new aiTexture);
            embedded.mWidth = bytes.size();
            embedded.pcData = new aiTexel[bytes.size() / sizeof(aiTexel) + 1];
            std::memcpy(static_cast<void*>(embedded.pcData), bytes.data(), bytes.size());
            std::ranges::copy("png", embedded.achFormatHint);
        }
        const aiString name(fmt::format("*{}", entry->second));
        material.AddProperty(&name, AI_MATKEY_TEXTURE(kind, 0));
        material.AddProperty(&channel, 1, AI_MATKEY_UVWSRC(kind, 0));
    }

    std::vector<aiTexture*> all;

private:
    std::map<const Image*, std::size_t> numbers_;
};

void write_texture(aiMaterial& material, const Texture& texture, Pictures& pictures) {
    constexpr aiTextureType kind = aiTextureType_BASE_COLOR;
    constexpr std::array<int, 3> modes{aiTextureMapMode_Wrap, aiTextureMapMode_Clamp,
                                       aiTextureMapMode_Mirror};
    pictures.add_to(material, kind, *texture.image, 0);
    material.AddProperty(&modes.at(static_cast<std::size_t>(texture.wrap[0])), 1,
                         AI_MATKEY_MAPPINGMODE_U(kind, 0));
    material.AddProperty(&modes.at(static_cast<std::size_t>(texture.wrap[1])), 1,
                         AI_MATKEY_MAPPINGMODE_V(kind, 0));
    if (!texture.is_smooth) {
        material.AddProperty(&gltf_nearest, 1, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(kind, 0));
    }
    if (texture.cutoff > 0) {
        const aiString mode("MASK");
        material.AddProperty(&mode, AI_MATKEY_GLTF_ALPHAMODE);
        material.AddProperty(&texture.cutoff, 1, AI_MATKEY_GLTF_ALPHACUTOFF);
    }
}

aiMaterial* write_material(const ModelPart& part, Pictures& pictures) {
    constexpr float not_metal = 0;
    auto* material = new aiMaterial;
    const aiString name(part.name);
    material->AddProperty(&name, AI_MATKEY_NAME);
    material->AddProperty(&not_metal, 1, AI_MATKEY_METALLIC_FACTOR);
    material->AddProperty(&part.mesh->is_two_sided, 1, AI_MATKEY_TWOSIDED);
    if (part.texture) {
        write_texture(*material, *part.texture, pictures);
    }
    if (part.occlusion) {
        pictures.add_to(*material, aiTextureType_LIGHTMAP, *part.occlusion, 1);
    }
    return material;
}

aiNode* write_node(const ModelPart& part, unsigned mesh) {
    auto* node = new aiNode(part.name);
    const mat4 by_rows = glm::transpose(part.transform);
    std::copy_n(glm::value_ptr(by_rows), 16, node->mTransformation[0]);
    node->mNumMeshes = 1;
    node->mMeshes = array_of<unsigned>({mesh});
    return node;
}

} // namespace

std::string encode_glb(std::span<const ModelPart> parts) {
    aiScene scene;
    Pictures pictures;
    std::vector<aiMesh*> meshes;
    std::vector<aiMaterial*> materials;
    std::vector<aiNode*> nodes;
    for (const ModelPart& part : parts) {
        if (part.mesh->indices.empty()) {
            continue;
        }
        const auto number = static_cast<unsigned>(nodes.size());
        meshes.push_back(write_mesh(part, number));
        materials.push_back(write_material(part, pictures));
        nodes.push_back(write_node(part, number));
    }
    scene.mFlags = AI_SCENE_FLAGS_NON_VERBOSE_FORMAT;
    scene.mRootNode = new aiNode("model");
    scene.mRootNode->addChildren(nodes.size(), nodes.data());
    scene.mNumMeshes = meshes.size();
    scene.mMeshes = array_of(meshes);
    scene.mNumMaterials = materials.size();
    scene.mMaterials = array_of(materials);
    scene.mNumTextures = pictures.all.size();
    scene.mTextures = pictures.all.empty() ? nullptr : array_of(pictures.all);

    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, "glb2");
    if (blob == nullptr) {
        throw Error(
            fmt::format("the model cannot be written as glTF: {}", exporter.GetErrorString()));
    }
    return {static_cast<const char*>(blob->data), blob->size};
}

} // namespace benday
