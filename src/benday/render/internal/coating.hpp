#pragma once

#include "benday/render/internal/shaping.hpp"
#include "benday/render/internal/shot.hpp"

namespace benday {

/// A blended thing is drawn with the solids where it is at least so opaque, so that those parts
/// hide each other whatever their order.
constexpr float solid_alpha = 0.95f;

bool is_textured(const Thing& thing);
bool is_blended(const Thing& thing);

/// Whether it is blended or has holes.
bool has_alpha(const Thing& thing);

/// What a thing needs of the surface shader besides light.
struct Coating {
    static Coating of(const Scene& scene, const Thing& thing);

    ShaderVariant variant(const Look& look) const;

    /// What is the same for all things with this coating, and what is not.
    void set_shared(Program& program, const Shot& shot) const;
    void set_own(Gpu& gpu, Program& program, const Scene& scene, const Thing& thing) const;

    auto operator<=>(const Coating&) const = default;

    Shaping shaping;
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
    std::string_view material; ///< Its file.
};

} // namespace benday
