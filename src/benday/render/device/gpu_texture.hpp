#pragma once

#include "benday/assets/image.hpp"
#include "benday/render/device/handle.hpp"

#include <compare>

namespace benday {

/// A part of a texture or a target in whole pixels, from its first row. A target's is at the
/// bottom.
struct PixelRect {
    ivec2 corner{};
    ivec2 size{};

    bool operator==(const PixelRect&) const = default;
};

enum class TexelFormat {
    colour,        ///< A `Colour`.
    window_colour, ///< The same, in a window's order of channels where the driver has a choice.
    cube,          ///< A `Colour`, on each of six faces.
    floats,        ///< Four floats.
    bits,          ///< 32 bits, as an unsigned number.
    depth,         ///< Only for drawing into.
    depth_stencil, ///< Only for drawing into.
};

/// Texels in the driver. Making or changing one disturbs no binding.
class GpuTexture {
public:
    /// Its texels start undefined.
    GpuTexture(TexelFormat format, ivec2 size);
    explicit GpuTexture(const Image& image);

    /// `texels` points at the area's first. The rows are `row_texels` apart, or packed with 0.
    void write(const PixelRect& area, const void* texels, int row_texels = 0);

    /// Fills one face of a cube, in OpenGL's order, from the target that is being drawn into.
    void copy_face_from_target(int face);

    void make_mipmaps();

    ivec2 size() const {
        return size_;
    }

    /// Binds it to a texture unit.
    void bind(int unit) const;

    const Handle& handle() const {
        return handle_;
    }

private:
    Handle handle_{HandleKind::texture};
    TexelFormat format_;
    ivec2 size_;
};

/// How a shader reads a texture. Floats, bits and depths allow only the default, or `compares`.
struct Sampling {
    bool is_smooth = false; ///< The magnification filter: linear, or else nearest.
    Minify minify = Minify::nearest;
    std::array<Wrap, 2> wrap{Wrap::clamp, Wrap::clamp};
    bool compares = false; ///< For a shadow sampler.

    auto operator<=>(const Sampling&) const = default;
};

constexpr Sampling smooth_sampling{.is_smooth = true, .minify = Minify::linear};

Handle make_sampler(const Sampling& sampling);

/// Programs have the units below this one, which is for making and changing textures.
constexpr int scratch_texture_unit = 15;

} // namespace benday
