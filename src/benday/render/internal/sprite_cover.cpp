#include "benday/render/internal/sprite_cover.hpp"

#include "benday/geometry/atlas.hpp"

#include <algorithm>

namespace benday {
namespace {

constexpr int tile_texels = 32;

enum class Opacity { clear, mixed, opaque };

/// Filtering reaches a texel beyond the tile.
Opacity opacity_of(const Image& image, const PixelRect& tile) {
    const ivec2 low = glm::max(tile.corner - 1, 0);
    const ivec2 high = glm::min(tile.corner + tile.size + 1, image.size);
    std::uint8_t least = 255;
    std::uint8_t most = 0;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const Colour texel = image.pixels[texel_number({x, y}, image.size)];
            least = std::min(least, texel.alpha);
            most = std::max(most, texel.alpha);
        }
    }
    if (most == 0) {
        return Opacity::clear;
    }
    return least == 255 ? Opacity::opaque : Opacity::mixed;
}

/// Adds a run of tiles, or lengthens a rectangle of its width that ends just above it.
void add_run(std::vector<PixelRect>& rects, const PixelRect& run) {
    const auto above = std::ranges::find_if(rects, [&](const PixelRect& rect) {
        return rect.corner + ivec2{0, rect.size.y} == run.corner && rect.size.x == run.size.x;
    });
    if (above == rects.end()) {
        rects.push_back(run);
    } else {
        above->size.y += run.size.y;
    }
}

} // namespace

SpriteCover::SpriteCover(const Image& image) {
    constexpr int fewest_tiles = 16;
    constexpr float fullest = 0.6f;
    const ivec2 grid = (image.size + tile_texels - 1) / tile_texels;
    const PixelRect whole{.size = image.size};
    if (grid.x * grid.y < fewest_tiles) {
        blended = tiles = {whole};
        return;
    }
    for (int row = 0; row < grid.y; ++row) {
        std::vector<std::pair<Opacity, PixelRect>> runs;
        for (int column = 0; column < grid.x; ++column) {
            const ivec2 corner = ivec2{column, row} * tile_texels;
            const PixelRect tile{corner, glm::min(image.size - corner, tile_texels)};
            const Opacity opacity = opacity_of(image, tile);
            if (opacity != Opacity::clear) {
                tiles.push_back(tile);
            }
            if (!runs.empty() && runs.back().first == opacity) {
                runs.back().second.size.x += tile.size.x;
            } else {
                runs.emplace_back(opacity, tile);
            }
        }
        for (const auto& [opacity, run] : runs) {
            if (opacity != Opacity::clear) {
                add_run(opacity == Opacity::opaque ? opaque : blended, run);
            }
        }
    }
    if (static_cast<float>(tiles.size()) > fullest * static_cast<float>(grid.x * grid.y)) {
        tiles = {whole};
    }
}

} // namespace benday
