#pragma once

#include "benday/render/device/gpu_texture.hpp"

namespace benday {

/// Rectangles of texels that together hold all that filtering can show of an image. A software
/// renderer spends as long on a clear pixel as on any, and less on one that it need not blend.
struct SpriteCover {
    explicit SpriteCover(const Image& image);

    /// Large rectangles, for an upright sprite. A tilted one would crack where their corners
    /// differ.
    std::vector<PixelRect> opaque;
    std::vector<PixelRect> blended;

    /// For a tilted sprite: equal squares, or the whole image if that is cheaper.
    std::vector<PixelRect> tiles;
};

} // namespace benday
