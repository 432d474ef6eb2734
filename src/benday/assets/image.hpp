#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace benday {

struct Image {
    ivec2 size{};
    std::vector<Colour> pixels; ///< Row by row from the top.

    Colour at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * size.x + x];
    }
};

/// Images never change once they are shared, so the renderer uploads each only once.
using ImageRef = std::shared_ptr<const Image>;

/// What lies beyond a texture's edge.
enum class Wrap { repeat, clamp, mirror };

/// How a texture is sampled where its texels are smaller than pixels.
enum class Minify { mipmaps, linear, nearest };

/// A picture that multiplies a mesh's colours, by its `texture_uvs`.
struct Texture {
    ImageRef image;
    std::array<Wrap, 2> wrap{Wrap::repeat, Wrap::repeat}; ///< Across and down.
    bool is_smooth = true;                                ///< If not, its texels show as squares.
    float cutoff = 0; ///< Where its alpha times the mesh's is under this, there is a hole.
    Minify minify = Minify::mipmaps;

    /// The nearest texel.
    Colour at(vec2 place) const;
};

/// An opaque colour from shares of red, green and blue, which are clamped to 0..1.
inline Colour to_colour(vec3 shares) {
    const glm::uvec3 bytes = glm::round(glm::clamp(shares, 0.0f, 1.0f) * 255.0f);
    return rgb(bytes.r << 16U | bytes.g << 8U | bytes.b);
}

/// The bytes of an 8-bit RGBA PNG file.
std::string encode_png(const Image& image);

constexpr int widest_image = 8192;

/// From the bytes of a PNG, JPEG, WebP, TGA or BMP file. Throws an `Error` that names `file` if
/// they are damaged, or the picture is over `widest_image` on a side.
Image decode_image(std::string_view bytes, std::string_view file);

} // namespace benday
