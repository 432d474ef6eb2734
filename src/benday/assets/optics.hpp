#pragma once

#include "benday/assets/image.hpp"

namespace benday {

/// What a material does with light, besides having a colour.
struct Optics {
    /// What lies behind shows through, by the alpha of the mesh's colours and texture.
    bool is_blended = false;
    bool is_unlit = false; ///< It shows its own colours whatever the light.

    vec3 glow{}; ///< Shares of red, green and blue, added after lighting.
    std::shared_ptr<const Texture> glow_texture; ///< Multiplies the glow, by the mesh's `glow_uvs`.

    /// How the occlusion map is sampled.
    std::array<Wrap, 2> occlusion_wrap{Wrap::clamp, Wrap::clamp};
    bool is_occlusion_smooth = true;
};

/// Whether a mesh with these, either of which may be null, has holes or shows what is behind it.
inline bool has_alpha(const Texture* texture, const Optics* optics) {
    return (texture != nullptr && texture->cutoff > 0) || (optics != nullptr && optics->is_blended);
}

} // namespace benday
