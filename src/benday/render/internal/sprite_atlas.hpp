#pragma once

#include "benday/render/device/capabilities.hpp"
#include "benday/render/internal/resource_cache.hpp"
#include "benday/render/internal/sprite_cover.hpp"
#include "benday/scene/scene.hpp"

namespace benday {

/// Packs the images of sprites into one texture, so that sprites of different images share a draw.
/// When it is full, it starts again with the images of the frame at hand, and grows if they need
/// that. A large image, or one that still finds no room, gets a texture of its own.
class SpriteAtlas {
public:
    /// Where an image lies.
    struct Place {
        const GpuTexture* texture = nullptr;
        ivec2 corner{};
        const SpriteCover* cover = nullptr;
    };

    explicit SpriteAtlas(const Capabilities& limits);
    ~SpriteAtlas();

    /// Uploads the images that it lacks. An image of one texel is left out: use `white`.
    void begin_frame(std::span<const Sprite> sprites);

    /// The image must be one of this frame's.
    Place place_of(const ImageRef& image);

    /// One white texel.
    Place white();

private:
    struct Page;

    struct Entry {
        SpriteCover cover;
        int packing = 0; ///< If this is the present one, the image lies on the page at `corner`.
        ivec2 corner{};
        std::optional<GpuTexture> own;
    };

    Entry& entry_of(const ImageRef& image);
    void start_page(const std::vector<ImageRef>& images);
    bool add_to_page(const std::vector<ImageRef>& images);

    int largest_side_;
    int packing_ = 0; ///< How often a page has been started.
    std::unique_ptr<Page> page_;
    ResourceCache<Image, Entry> entries_;
};

} // namespace benday
