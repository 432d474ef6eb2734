#include "benday/assets/internal/assimp_materials.hpp"

#include "benday/assets/internal/model_materials.hpp"
#include "benday/assets/internal/white_image.hpp"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// FBX turns a texture in degrees. Blender writes radians the other way round, and one over the
/// scale.
aiUVTransform fbx_transform_of(const aiMaterial& source, aiTextureType kind, bool is_from_blender) {
    aiUVTransform transform;
    source.Get(AI_MATKEY_UVTRANSFORM(kind, 0), transform);
    transform.mRotation =
        is_from_blender ? -transform.mRotation : glm::radians(transform.mRotation);
    if (is_from_blender && transform.mScaling.x * transform.mScaling.y != 0) {
        transform.mScaling = {1 / transform.mScaling.x, 1 / transform.mScaling.y};
    }
    return transform;
}

/// These formats measure from the bottom.
tinygltf::Value transform_from_assimp(const aiUVTransform& transform) {
    const float turn = transform.mRotation;
    const vec2 scale{transform.mScaling.x, transform.mScaling.y};
    const vec2 offset{transform.mTranslation.x - scale.y * std::sin(turn),
                      1 - transform.mTranslation.y - scale.y * std::cos(turn)};
    return tinygltf::Value(tinygltf::Value::Object{{"offset", to_value({offset.x, offset.y})},
                                                   {"scale", to_value({scale.x, scale.y})},
                                                   {"rotation", tinygltf::Value(double{turn})}});
}

/// Maya's and Max's physical materials keep their colour in slots of their own.
aiColor3D base_colour_of(const aiMaterial& source) {
    aiColor3D colour(1, 1, 1);
    for (const char* key : {"$clr.base", "$raw.Maya|baseColor", "$raw.3dsMax|Parameters|base_color",
                            "$raw.3dsMax|main|basecolor", "$clr.diffuse"}) {
        if (source.Get(key, 0, 0, colour) == AI_SUCCESS) {
            break;
        }
    }
    return colour;
}

} // namespace

AssimpMaterials::AssimpMaterials(ModelSource& source, const AssimpInput& input,
                                 const aiScene& scene)
    : source_(source), input_(input), scene_(scene) {}

int AssimpMaterials::convert_for(const aiMesh& mesh) {
    if (mesh.mMaterialIndex >= scene_.mNumMaterials) {
        return -1;
    }
    const std::tuple key{mesh.mMaterialIndex, mesh.GetNumUVChannels(), mesh.HasVertexColors(0)};
    if (!materials_.contains(key)) {
        materials_[key] = add_item(source_.gltf.materials,
                                   convert(*scene_.mMaterials[mesh.mMaterialIndex], mesh));
    }
    return materials_[key];
}

tinygltf::Material AssimpMaterials::convert(const aiMaterial& source, const aiMesh& mesh) {
    tinygltf::Material material;
    aiString name;
    source.Get(AI_MATKEY_NAME, name);
    material.name = valid_text(name.C_Str());
    material.pbrMetallicRoughness.metallicFactor = 0;
    source.Get(AI_MATKEY_TWOSIDED, material.doubleSided);
    // Assimp makes up a grey material for a mesh that has none.
    if (material.name == AI_DEFAULT_MATERIAL_NAME && mesh.HasVertexColors(0)) {
        return material;
    }
    convert_colour(source, mesh, material);
    convert_glow(source, mesh, material);
    if (const auto slot =
            find_slot(source, mesh, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA})) {
        fill_in(material.normalTexture, *slot);
    } else if (source.GetTextureCount(aiTextureType_HEIGHT) > 0) {
        source_.note("its bump maps are left out");
    }
    if (const auto slot = find_slot(source, mesh, {aiTextureType_AMBIENT_OCCLUSION})) {
        fill_in(material.occlusionTexture, *slot);
    }
    return material;
}

void AssimpMaterials::convert_colour(const aiMaterial& source, const aiMesh& mesh,
                                     tinygltf::Material& material) {
    std::optional<Slot> colours =
        find_slot(source, mesh, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
    const std::optional<Slot> mask = find_slot(source, mesh, {aiTextureType_OPACITY});

    // A texture takes the place of the colour, and an opacity map that of the opacity.
    std::vector<double> factor =
        colours ? std::vector<double>(3, 1) : to_light(base_colour_of(source));
    float opacity = 1;
    if (!mask && source.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && !(opacity > 0)) {
        source_.note("a wholly clear material is drawn solid, since exporters often swap the two");
        opacity = 1;
    }
    factor.push_back(std::min(opacity, 1.0f));
    material.pbrMetallicRoughness.baseColorFactor = factor;
    material.alphaMode = mask || opacity < 1 ? "BLEND" : "OPAQUE";
    if (mask) {
        colours = with_opacity_map(colours.value_or(Slot{}), *mask);
        // These formats cannot say that a leaf has two sides.
        material.doubleSided = true;
    }
    if (colours) {
        fill_in(material.pbrMetallicRoughness.baseColorTexture, *colours);
    }
}

void AssimpMaterials::convert_glow(const aiMaterial& source, const aiMesh& mesh,
                                   tinygltf::Material& material) {
    aiColor3D glow(0, 0, 0);
    source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
    if (const auto slot =
            find_slot(source, mesh, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR})) {
        fill_in(material.emissiveTexture, *slot);
        glow = {1, 1, 1};
    } else if (source.GetTextureCount(aiTextureType_EMISSIVE) +
                   source.GetTextureCount(aiTextureType_EMISSION_COLOR) >
               0) {
        // Without the texture that it names, all of it would glow.
        glow = {0, 0, 0};
    }
    material.emissiveFactor = to_light(glow * (1 / std::max({glow.r, glow.g, glow.b, 1.0f})));
}

/// An opacity map speaks by its alpha if that is not all solid, and otherwise by its brightness.
AssimpMaterials::Slot AssimpMaterials::with_opacity_map(Slot colours, const Slot& opacity) {
    if (colours.image == opacity.image) {
        return colours;
    }
    const Image mask = decode_gltf_image(source_.gltf, opacity.image);
    const bool is_by_alpha = std::ranges::min(mask.pixels, {}, &Colour::alpha).alpha < 255;
    const Image under =
        colours.image < 0 ? *white_image() : decode_gltf_image(source_.gltf, colours.image);
    const Image both = masked(under, mask, [&](Colour texel) {
        return (is_by_alpha ? texel.alpha : (texel.red + texel.green + texel.blue) / 3) / 255.0f;
    });
    colours = colours.image < 0 ? opacity : colours;
    colours.image = add_image(source_.gltf, encode_png(both), "");
    return colours;
}

std::optional<AssimpMaterials::Slot>
AssimpMaterials::find_slot(const aiMaterial& source, const aiMesh& mesh,
                           std::initializer_list<aiTextureType> kinds) {
    for (const aiTextureType kind : kinds) {
        Slot slot;
        aiString name;

        if (source.GetTexture(kind, 0, &name, nullptr, &slot.uv_set) != AI_SUCCESS) {
            continue;
        }
        const std::optional<int> image = find_image(name.C_Str());
        const std::string missing = fmt::format("its texture \"{}\" is missing", name.C_Str());
        if (name.length == 0) {
            source_.note("a texture names no file, and is left out");
        } else if (!image && kind == aiTextureType_DIFFUSE) {
            throw Error(missing);
        } else if (!image) {
            source_.note(missing);
        } else if (!mesh.HasTextureCoords(0)) {
            source_.note("a mesh lacks the UVs for its texture");
        } else {
            slot.image = *image;
            slot.uv_set = mesh.HasTextureCoords(slot.uv_set) ? slot.uv_set : 0;
            const auto found = input_.mappings.find({source.GetName().C_Str(), *kinds.begin()});
            const TextureMapping mapping =
                found == input_.mappings.end() ? TextureMapping{} : found->second;
            slot.sampling.wrap = mapping.wrap;
            slot.transform =
                mapping.transform.value_or(fbx_transform_of(source, kind, input_.is_from_blender));
            return slot;
        }
    }
    return std::nullopt;
}

std::optional<int> AssimpMaterials::find_image(const std::string& name) {
    if (images_.contains(name)) {
        return images_[name];
    }
    if (name.empty()) {
        return std::nullopt;
    }
    if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str())) {
        const std::string_view bytes(reinterpret_cast<const char*>(embedded->pcData),
                                     embedded->mWidth);
        return images_[name] = add_image(source_.gltf, bytes, "");
    }
    const std::optional<std::filesystem::path> file = source_.find(name, input_.folders);
    if (!file) {
        return std::nullopt;
    }
    const int image =
        add_image(source_.gltf, source_.read(*file), valid_text(file->stem().string()));
    source_.gltf.images[image].uri = valid_text(file->filename().string());
    return images_[name] = image;
}

template <typename Info>
void AssimpMaterials::fill_in(Info& info, const Slot& slot) {
    info.index = add_texture(source_.gltf, slot.image, slot.sampling);
    info.texCoord = static_cast<int>(slot.uv_set);
    const aiUVTransform& transform = slot.transform;
    if (transform.mRotation != 0 || transform.mScaling != aiVector2D(1, 1) ||
        transform.mTranslation != aiVector2D(0, 0)) {
        info.extensions[transform_extension] = transform_from_assimp(transform);
        use_extension(source_.gltf, transform_extension);
    }
}

std::vector<double> AssimpMaterials::to_light(const aiColor3D& colour) const {
    const vec3 written = glm::clamp(vec3{colour.r, colour.g, colour.b}, 0.0f, 1.0f);
    const vec3 light =
        input_.is_from_blender ? written : glm::min(glm::convertSRGBToLinear(written), 1.0f);
    return {light.r, light.g, light.b};
}

} // namespace benday
