#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

#include <glm/vec4.hpp>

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

/// How a texture is sampled beyond its edges.
enum class Wrap { repeat, clamp, mirror };

/// The minification filter, for where a texture's texels are smaller than pixels.
enum class Minify { mipmaps, linear, nearest };

/// An image that multiplies a mesh's vertex colours, mapped by its `texture_uvs`.
struct Texture {
    ImageRef image;
    std::array<Wrap, 2> wrap{Wrap::repeat, Wrap::repeat}; ///< For u, and for v.
    bool is_smooth = true; ///< If false, it is magnified with the nearest filter.

    /// The alpha test: a pixel is discarded if its alpha times the vertex's is less.
    float cutoff = 0;
    Minify minify = Minify::mipmaps;

    /// The texel nearest to a UV.
    Colour at(vec2 place) const;
};

/// An opaque colour from red, green and blue, which are clamped to 0..1.
inline Colour to_colour(vec3 shares) {
    const glm::uvec3 bytes = glm::round(glm::clamp(shares, 0.0f, 1.0f) * 255.0f);
    return rgb(bytes.r << 16U | bytes.g << 8U | bytes.b);
}

/// Red, green, blue and alpha, each from 0 to 1.
inline glm::vec4 to_vector(Colour colour) {
    return glm::vec4{colour.red, colour.green, colour.blue, colour.alpha} / 255.0f;
}

/// The bytes of an 8-bit RGBA PNG file.
std::string encode_png(const Image& image);

constexpr int widest_image = 8192;

/// Decodes a PNG, JPEG, WebP, TGA or BMP file's bytes. Throws an `Error` that names `file` if they
/// are damaged, or the image is over `widest_image` on a side.
Image decode_image(std::string_view bytes, std::string_view file);

} // namespace benday
