#include "benday/render/internal/texture_cache.hpp"

#include "benday/geometry/atlas.hpp"

namespace benday {

TextureCache::TextureCache(Device& device) : device_(device) {}

void TextureCache::begin_frame() {
    images_.sweep();
    mipmapped_.sweep();
    live_.sweep();
}

void TextureCache::bind(std::string_view sampler, const ImageRef& image, const Sampling& sampling) {
    device_.bind(sampler, images_.get(image, [&] { return GpuTexture(*image); }), sampling);
}

void TextureCache::bind(std::string_view sampler, const std::shared_ptr<const Texture>& texture) {
    BENDAY_ASSERT(texture != nullptr);
    const GpuTexture& uploaded = mipmapped_.get(texture->image, [&] {
        GpuTexture made(*texture->image);
        made.make_mipmaps();
        return made;
    });
    device_.bind(
        sampler, uploaded,
        {.is_smooth = texture->is_smooth, .minify = texture->minify, .wrap = texture->wrap});
}

void TextureCache::bind(std::string_view sampler, const LiveImageRef& image) {
    LiveTexture& live = live_.get(image, [&] {
        return LiveTexture{GpuTexture(TexelFormat::colour, image->image().size), TileRevisions()};
    });
    const Image& whole = image->image();
    for (const auto& [corner, size] : image->revisions().catch_up(live.seen)) {
        live.texture.write({corner, size}, &whole.pixels[texel_number(corner, whole.size)],
                           whole.size.x);
        device_.counts().live_texels += size.x * size.y;
    }
    device_.bind(sampler, live.texture, smooth_sampling);
}

} // namespace benday
