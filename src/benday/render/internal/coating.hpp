#pragma once

#include "benday/render/internal/shaping.hpp"
#include "benday/render/internal/shot.hpp"

namespace benday {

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
    std::string_view material; ///< Its file.
};

} // namespace benday
