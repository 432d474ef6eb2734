#pragma once

#include "benday/assets/live_image.hpp"
#include "benday/render/device/device.hpp"
#include "benday/render/internal/resource_cache.hpp"

namespace benday {

/// Uploads the images of things at their first use, and binds them to the applied program.
class TextureCache {
public:
    explicit TextureCache(Device& device);

    void begin_frame();

    void bind(std::string_view sampler, const ImageRef& image,
              const Sampling& sampling = smooth_sampling);
    void bind(std::string_view sampler, const std::shared_ptr<const Texture>& texture);

    /// Uploads the tiles that have changed.
    void bind(std::string_view sampler, const LiveImageRef& image);

private:
    struct LiveTexture {
        GpuTexture texture;
        TileRevisions seen;
    };

    Device& device_;
    ResourceCache<Image, GpuTexture> images_;
    ResourceCache<Image, GpuTexture> mipmapped_;
    ResourceCache<LiveImage, LiveTexture> live_;
};

} // namespace benday
