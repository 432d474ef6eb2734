#include "benday/assets/internal/model_materials.hpp"

#include "benday/assets/internal/model_check.hpp"
#include "benday/core/error.hpp"

#include <assimp/GltfMaterial.h>
#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

namespace fs = std::filesystem;

Wrap to_wrap(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror) {
        return Wrap::mirror;
    }
    return mode == aiTextureMapMode_Clamp ? Wrap::clamp : Wrap::repeat;
}

std::string alpha_mode_of(const aiMaterial& source) {
    aiString mode(source.GetTextureCount(aiTextureType_OPACITY) > 0 ? "MASK" : "OPAQUE");
    source.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    return mode.C_Str();
}

} // namespace

vec2 ModelMaterial::place_of(aiVector3D uv) const {
    // The importer measures from the bottom and turns about the middle. This goes back to glTF's
    // own terms, which are exact for a stretch and a turn together.
    const float cosine = std::cos(-transform.mRotation);
    const float sine = std::sin(-transform.mRotation);
    const vec2 scale{transform.mScaling.x, transform.mScaling.y};
    const vec2 offset{transform.mTranslation.x - scale.x / 2 * (sine - cosine + 1),
                      1 - scale.y - transform.mTranslation.y + scale.y / 2 * (sine + cosine - 1)};
    return glm::mat2{cosine, -sine, sine, cosine} * (vec2{uv.x, 1 - uv.y} * scale) + offset;
}

ModelMaterials::ModelMaterials(const aiScene& scene, Model::Contents& contents)
    : scene_(scene), contents_(contents), file_(contents.files.front()) {}

const ModelMaterial& ModelMaterials::at(unsigned index) {
    if (!materials_.contains(index)) {
        materials_[index] =
            index < scene_.mNumMaterials ? read(*scene_.mMaterials[index]) : ModelMaterial{};
    }
    return materials_[index];
}

ModelMaterial ModelMaterials::read(const aiMaterial& source) {
    ModelMaterial material;
    material.texture = read_texture(source, material);

    // In FBX and OBJ a texture takes the place of the colour.
    aiColor4D colour(1, 1, 1, 1);
    if (is_gltf(file_) || !material.texture) {
        source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    }
    material.colour = {colour.r, colour.g, colour.b};
    source.Get(AI_MATKEY_TWOSIDED, material.is_two_sided);
    if (alpha_mode_of(source) == "BLEND") {
        contents_.note("what is partly transparent is drawn either solid or not at all");
    }

    aiString name;
    if (source.GetTexture(aiTextureType_LIGHTMAP, 0, &name, nullptr, &material.occlusion_channel) ==
        AI_SUCCESS) {
        // Green and blue may hold roughness and metal.
        Image grey = *picture(name.C_Str());
        for (Colour& texel : grey.pixels) {
            texel = {texel.red, texel.red, texel.red, 255};
        }
        material.occlusion = std::make_shared<const Image>(std::move(grey));
    }
    return material;
}

std::shared_ptr<const Texture> ModelMaterials::read_texture(const aiMaterial& source,
                                                            ModelMaterial& material) {
    constexpr aiTextureType kind = aiTextureType_DIFFUSE;
    aiString name;
    std::array<aiTextureMapMode, 3> modes{};
    if (source.GetTexture(kind, 0, &name, nullptr, &material.texture_channel, nullptr, nullptr,
                          modes.data()) != AI_SUCCESS) {
        return nullptr;
    }
    source.Get(AI_MATKEY_UVTRANSFORM(kind, 0), material.transform);
    int filter = 0;
    source.Get(AI_MATKEY_GLTF_MAPPINGFILTER_MAG(kind, 0), filter);
    Texture texture{.image = picture(name.C_Str()),
                    .wrap = {to_wrap(modes[0]), to_wrap(modes[1])},
                    .is_smooth = filter != gltf_nearest};
    if (alpha_mode_of(source) != "OPAQUE") {
        texture.cutoff = 0.5f;
        source.Get(AI_MATKEY_GLTF_ALPHACUTOFF, texture.cutoff);
    }
    return std::make_shared<const Texture>(std::move(texture));
}

ImageRef ModelMaterials::picture(const std::string& name) {
    ImageRef& image = pictures_[name];
    if (image) {
        return image;
    }
    if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str())) {
        const std::string_view bytes(reinterpret_cast<const char*>(embedded->pcData),
                                     embedded->mWidth);
        image = std::make_shared<const Image>(
            decode_image(bytes, file_.string() + ": an embedded texture"));
    } else {
        const fs::path found = contents_.files.emplace_back(find_beside_model(name));
        image = std::make_shared<const Image>(
            decode_image(read_bytes(found, largest_model_file), found.string()));
    }
    return image;
}

/// glTF writes a name as a URI. FBX and OBJ often hold a path on the machine that made them.
fs::path ModelMaterials::find_beside_model(const std::string& name) const {
    std::string path = name;
    std::ranges::replace(path, '\\', '/');
    const std::unique_ptr<char, decltype(&g_free)> unescaped(
        g_uri_unescape_string(path.c_str(), nullptr), g_free);
    const fs::path written = is_gltf(file_) && unescaped ? unescaped.get() : path;
    for (const fs::path& place : {written, written.filename(), "textures" / written.filename()}) {
        std::error_code unreadable;
        if (fs::is_regular_file(file_.parent_path() / place, unreadable)) {
            return file_.parent_path() / place;
        }
    }
    throw Error(file_.string(), fmt::format("its texture \"{}\" is missing", written.string()));
}

} // namespace benday
