#pragma once

#include "benday/assets/image.hpp"

namespace benday {

/// A material's properties besides its base colour: blending, emission and occlusion sampling.
struct Optics {
    /// Alpha blending, by the alpha of the mesh's vertex colours and texture.
    bool is_blended = false;
    bool is_unlit = false; ///< Whether the material ignores lighting.

    vec3 glow{}; ///< The emissive colour, which is added after lighting.
    std::shared_ptr<const Texture> glow_texture; ///< Multiplies `glow`. It uses `Mesh::glow_uvs`.

    /// How the occlusion map is sampled.
    std::array<Wrap, 2> occlusion_wrap{Wrap::clamp, Wrap::clamp};
    bool is_occlusion_smooth = true;
};

/// Whether a material is alpha-tested or alpha-blended. Either pointer may be null.
inline bool has_alpha(const Texture* texture, const Optics* optics) {
    return (texture != nullptr && texture->cutoff > 0) || (optics != nullptr && optics->is_blended);
}

} // namespace benday
