#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

#include <memory>
#include <string>
#include <vector>

namespace benday {

struct Image {
    ivec2 size{};
    std::vector<Colour> pixels; ///< Row by row from the top.

    Colour at(int x, int y) const;
};

/// Images never change once they are shared, so the renderer uploads each only once.
using ImageRef = std::shared_ptr<const Image>;

/// An opaque colour from channels, which are clamped to 0..1.
Colour to_colour(vec3 channels);

/// The bytes of an 8-bit RGBA PNG file.
std::string encode_png(const Image& image);

} // namespace benday
