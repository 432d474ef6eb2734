#pragma once

#include "benday/render/internal/deform_key.hpp"

namespace benday {

/// A blended thing is drawn with the solids where it is at least so opaque, so that those parts
/// hide each other whatever their order.
constexpr float solid_alpha = 0.95f;

bool is_textured(const Thing& thing);
bool is_blended(const Thing& thing);

/// Whether it is blended or has holes.
bool has_alpha(const Thing& thing);

/// The features of the surface shader that a thing needs, besides lighting. Things with equal keys
/// share a program.
struct MaterialKey {
    static MaterialKey of(const Scene& scene, const Thing& thing);

    /// Adds its keywords, its hooks and its constants.
    void add_to(ShaderVariant& variant, const Look& look) const;

    /// Binds the inputs that a packet's things share with `first`, for the applied program.
    void bind(Gpu& gpu, const Scene& scene, const Thing& first) const;

    auto operator<=>(const MaterialKey&) const = default;

    DeformKey deform;
    bool maps = false;
    bool snow = false;
    bool gradient = false;
    bool wet = false;
    bool baked = false;
    bool lightmapped = false; ///< If not, what is baked is occlusion.
    bool textured = false;
    bool cut_out = false;
    bool blended = false; ///< It draws what `cut_out` leaves of a blended thing.
    bool glowing = false;
    bool character = false;         ///< It has a rim, or no dots.
    std::string_view material_file; ///< Of `Thing::material`.
};

} // namespace benday
