#pragma once

#include "benday/assets/internal/gltf_extensions.hpp"
#include "benday/assets/internal/model_contents.hpp"

#include <map>
#include <tuple>

namespace benday {

/// A material's use of a texture: which one, by which UV set, and under which transform.
struct TextureUse {
    TextureUse() = default;
    TextureUse(int texture, int uv_set, const tinygltf::Value& transforming);

    template <typename Info>
    static TextureUse of(const Info& info) {
        return {info.index, info.texCoord, member(info.extensions, transform_extension)};
    }

    /// Of a texture within a material's extension.
    static TextureUse of(const tinygltf::Value& info);

    int index = -1;
    int set = 0;
    glm::mat3x2 transform{1};
};

/// What the look takes from a material.
struct ModelMaterial {
    glm::vec4 colour{1}; ///< Linear light, and alpha.
    bool is_two_sided = false;
    bool has_alpha = false; ///< If not, no alpha counts.
    float hole_below = 0;   ///< The alpha under which it is not solid.
    float least_alpha = 1;  ///< Of its texture.

    ModelPart clear; ///< Its textures and optics.
    ModelPart solid; ///< The same for a mesh whose alpha is nowhere under `hole_below`.
    TextureUse texture_use;
    TextureUse glow_use;
    TextureUse occlusion_use;
};

/// Reads each material and decodes each image once, and only if it is asked for.
class ModelMaterials {
public:
    /// The source must outlive it. It adds to the source's notes.
    ModelMaterials(ModelSource& source, ModelOptions options);

    /// With -1, the default. Throws `Error` for a colour texture that is missing or damaged.
    const ModelMaterial& at(int index);

private:
    ModelMaterial read(const tinygltf::Material& source);
    Texture read_colour(const tinygltf::Material& source, ModelMaterial& material);
    void read_transmission(const tinygltf::Value& transmission, ModelMaterial& material,
                           Texture& texture);
    void read_glow(const tinygltf::Material& source, ModelMaterial& material, Optics& optics);
    void read_occlusion(const tinygltf::Material& source, ModelMaterial& material, Optics& optics);

    /// With no image if the use names none.
    Texture texture_for(const TextureUse& use);

    /// The same, but one that cannot be read only gets a note.
    Texture optional_texture_for(const TextureUse& use);

    ImageRef image_at(int index);
    float least_alpha_of(const ImageRef& image);

    /// One for all that are alike, so that the renderer uploads it once. Null if it has no image.
    std::shared_ptr<const Texture> shared(Texture texture);

    using TextureKey = std::tuple<ImageRef, std::array<Wrap, 2>, bool, float, Minify>;

    ModelSource& source_;
    ModelOptions options_;
    std::map<int, ModelMaterial> materials_;
    std::map<int, ImageRef> images_;
    std::map<ImageRef, float> least_alphas_;
    std::map<std::pair<ImageRef, float>, ImageRef> occlusions_; ///< By image and strength.
    std::map<TextureKey, std::shared_ptr<const Texture>> textures_;
};

/// The colours with their alpha multiplied by what `opacity` makes of the mask's texel there. The
/// result has the finer size of the two.
Image masked(const Image& colours, const Image& mask, const std::function<float(Colour)>& opacity);

} // namespace benday
