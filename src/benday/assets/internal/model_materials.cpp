#include "benday/assets/internal/model_materials.hpp"

#include "benday/assets/internal/white_image.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// Even clear glass keeps some of its colour, or it would not be seen.
constexpr float most_transmitted = 0.75f;

Wrap wrap_from_gltf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT) {
        return Wrap::mirror;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE ? Wrap::clamp : Wrap::repeat;
}

Minify minify_from_gltf(int filter) {
    if (filter == TINYGLTF_TEXTURE_FILTER_NEAREST) {
        return Minify::nearest;
    }
    return filter == TINYGLTF_TEXTURE_FILTER_LINEAR ? Minify::linear : Minify::mipmaps;
}

/// A VRM file calls its toon materials unlit, for programs that know no better.
bool is_toon_shaded(const Gltf& gltf, const tinygltf::Material& material) {
    return gltf.extensions.contains("VRM") || material.extensions.contains("VRMC_materials_mtoon");
}

} // namespace

TextureUse::TextureUse(int texture, int uv_set, const tinygltf::Value& transforming)
    : index(texture), set(index_or(member(transforming, "texCoord"), uv_set)) {
    const vec2 offset = vector_or(numbers_of(member(transforming, "offset")), vec2{0});
    const vec2 scale = vector_or(numbers_of(member(transforming, "scale")), vec2{1});
    const float turn = number_or(member(transforming, "rotation"), 0);
    transform = {vec2{std::cos(turn), -std::sin(turn)} * scale.x,
                 vec2{std::sin(turn), std::cos(turn)} * scale.y, offset};
}

TextureUse TextureUse::of(const tinygltf::Value& info) {
    return {index_or(member(info, "index")), index_or(member(info, "texCoord"), 0),
            member(member(info, "extensions"), transform_extension)};
}

ModelMaterials::ModelMaterials(ModelSource& source, ModelOptions options)
    : source_(source), options_(options) {}

const ModelMaterial& ModelMaterials::at(int index) {
    if (!materials_.contains(index)) {
        materials_[index] =
            index < 0 ? ModelMaterial{} : read(item(source_.gltf.materials, index, "material"));
    }
    return materials_[index];
}

ModelMaterial ModelMaterials::read(const tinygltf::Material& source) {
    ModelMaterial material{.is_two_sided = source.doubleSided};
    Optics optics{.is_unlit = source.extensions.contains(unlit_extension) &&
                              !is_toon_shaded(source_.gltf, source)};
    Texture texture = read_colour(source, material);
    read_glow(source, material, optics);
    read_occlusion(source, material, optics);
    material.solid.texture = shared(texture);
    material.solid.optics = std::make_shared<const Optics>(optics);

    const tinygltf::Value& transmission = member(source.extensions, transmission_extension);
    if (number_or(member(transmission, "transmissionFactor"), 0) > 0) {
        read_transmission(transmission, material, texture);
        optics.is_blended = true;
    } else if (source.alphaMode == "MASK") {
        texture.image = texture.image ? texture.image : white_image();
        texture.cutoff = static_cast<float>(source.alphaCutoff);
    } else {
        optics.is_blended = source.alphaMode == "BLEND";
    }
    material.hole_below = optics.is_blended ? 1 : texture.cutoff;
    material.least_alpha =
        material.hole_below > 0 && texture.image ? least_alpha_of(texture.image) : 1;
    material.clear = {.texture = shared(texture),
                      .occlusion = material.solid.occlusion,
                      .optics = std::make_shared<const Optics>(optics)};

    if (source.normalTexture.index >= 0 ||
        source.pbrMetallicRoughness.metallicRoughnessTexture.index >= 0) {
        source_.note("the look does not show its normal, metal and roughness maps");
    }
    return material;
}

Texture ModelMaterials::read_colour(const tinygltf::Material& source, ModelMaterial& material) {
    if (source.extensions.contains(glossiness_extension)) {
        const tinygltf::Value& own = member(source.extensions, glossiness_extension);
        material.colour = vector_or(numbers_of(member(own, "diffuseFactor")), glm::vec4{1});
        material.texture_use = TextureUse::of(member(own, "diffuseTexture"));
    } else {
        material.colour = vector_or(source.pbrMetallicRoughness.baseColorFactor, glm::vec4{1});
        material.texture_use = TextureUse::of(source.pbrMetallicRoughness.baseColorTexture);
    }
    material.has_alpha = source.alphaMode == "MASK" || source.alphaMode == "BLEND";
    material.colour.a = material.has_alpha ? material.colour.a : 1;
    return texture_for(material.texture_use);
}

void ModelMaterials::read_transmission(const tinygltf::Value& transmission, ModelMaterial& material,
                                       Texture& texture) {
    const float share =
        most_transmitted * std::min(number_or(member(transmission, "transmissionFactor"), 0), 1.0f);
    if (texture.image && !material.has_alpha && least_alpha_of(texture.image) < 1) {
        Image opaque = *texture.image;
        for (Colour& texel : opaque.pixels) {
            texel.alpha = 255;
        }
        texture.image = std::make_shared<const Image>(std::move(opaque));
    }
    const TextureUse use = TextureUse::of(member(transmission, "transmissionTexture"));
    const Texture mask = optional_texture_for(use);
    if (mask.image && !texture.image) {
        material.texture_use = use;
        texture = mask;
        texture.image = white_image();
    }
    const bool lies_alike =
        use.set == material.texture_use.set && use.transform == material.texture_use.transform;
    if (mask.image && lies_alike) {
        texture.image =
            std::make_shared<const Image>(masked(*texture.image, *mask.image, [&](Colour texel) {
                return 1 - share * texel.red / 255;
            }));
        return;
    }
    if (mask.image) {
        source_.note("a transmission map with UVs of its own is taken to be even");
    }
    material.colour.a *= 1 - share;
}

void ModelMaterials::read_glow(const tinygltf::Material& source, ModelMaterial& material,
                               Optics& optics) {
    constexpr float gamma = 2.2f;
    const tinygltf::Value& boost = member(source.extensions, emissive_extension);
    const vec3 light =
        vector_or(source.emissiveFactor, vec3{0}) * number_or(member(boost, "emissiveStrength"), 1);
    if (light == vec3{0} || optics.is_unlit) {
        return;
    }
    material.glow_use = TextureUse::of(source.emissiveTexture);
    optics.glow_texture = shared(optional_texture_for(material.glow_use));
    // Without the texture that it names, all of it would glow.
    if (optics.glow_texture || material.glow_use.index < 0) {
        optics.glow = glm::pow(glm::max(light, 0.0f), vec3{1 / gamma});
    }
}

void ModelMaterials::read_occlusion(const tinygltf::Material& source, ModelMaterial& material,
                                    Optics& optics) {
    material.occlusion_use = TextureUse::of(source.occlusionTexture);
    const Texture texture = optional_texture_for(material.occlusion_use);
    if (!texture.image) {
        return;
    }
    optics.occlusion_wrap = texture.wrap;
    optics.is_occlusion_smooth = texture.is_smooth;
    const auto strength = static_cast<float>(source.occlusionTexture.strength);
    ImageRef& kept = occlusions_[{texture.image, strength}];
    if (!kept) {
        // Green and blue may hold roughness and metal.
        Image grey = *texture.image;
        for (Colour& texel : grey.pixels) {
            texel = to_colour(vec3{glm::mix(1.0f, texel.red / 255.0f, strength)});
        }
        kept = std::make_shared<const Image>(std::move(grey));
    }
    material.solid.occlusion = kept;
}

Texture ModelMaterials::texture_for(const TextureUse& use) {
    if (use.index < 0) {
        return {};
    }
    const tinygltf::Texture& source = item(source_.gltf.textures, use.index, "texture");
    const int image =
        index_or(member(member(source.extensions, webp_extension), "source"), source.source);
    if (image < 0) {
        source_.note(fmt::format("texture {} names no image, and is left out", use.index));
        return {};
    }
    Texture texture{.image = image_at(image)};
    if (source.sampler >= 0) {
        const tinygltf::Sampler& sampler = item(source_.gltf.samplers, source.sampler, "sampler");
        texture.wrap = {wrap_from_gltf(sampler.wrapS), wrap_from_gltf(sampler.wrapT)};
        texture.is_smooth = sampler.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST;
        texture.minify = minify_from_gltf(sampler.minFilter);
    }
    return texture;
}

Texture ModelMaterials::optional_texture_for(const TextureUse& use) {
    try {
        return texture_for(use);
    } catch (const Error& problem) {
        source_.note(problem.what());
        return {};
    }
}

ImageRef ModelMaterials::image_at(int index) {
    ImageRef& kept = images_[index];
    if (!kept) {
        kept = std::make_shared<const Image>(decode_gltf_image(source_.gltf, index));
    }
    return kept;
}

float ModelMaterials::least_alpha_of(const ImageRef& image) {
    const auto [entry, is_new] = least_alphas_.try_emplace(image);
    if (is_new) {
        entry->second = std::ranges::min(image->pixels, {}, &Colour::alpha).alpha / 255.0f;
    }
    return entry->second;
}

std::shared_ptr<const Texture> ModelMaterials::shared(Texture texture) {
    if (!texture.image) {
        return nullptr;
    }
    if (options_.is_crisp) {
        texture.is_smooth = false;
        texture.minify = Minify::nearest;
    }
    auto& kept =
        textures_[{texture.image, texture.wrap, texture.is_smooth, texture.cutoff, texture.minify}];
    if (!kept) {
        kept = std::make_shared<const Texture>(std::move(texture));
    }
    return kept;
}

Image masked(const Image& colours, const Image& mask, const std::function<float(Colour)>& opacity) {
    Image result{.size = glm::max(colours.size, mask.size)};
    const auto texel_of = [&](const Image& image, int x, int y) {
        return image.at(x * image.size.x / result.size.x, y * image.size.y / result.size.y);
    };
    for (int y = 0; y < result.size.y; ++y) {
        for (int x = 0; x < result.size.x; ++x) {
            const Colour colour = texel_of(colours, x, y);
            result.pixels.push_back(
                with_opacity(colour, colour.alpha / 255.0f * opacity(texel_of(mask, x, y))));
        }
    }
    return result;
}

} // namespace benday
