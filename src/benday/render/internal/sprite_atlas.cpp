#include "benday/render/internal/sprite_atlas.hpp"

#include "benday/assets/internal/white_image.hpp"

#include <stb_rect_pack.h>

#include <algorithm>
#include <set>

namespace benday {
namespace {

/// No power of two, whose rows would compete for the same lines of a processor's cache.
constexpr int usual_side = 2000;

/// The image with its outermost texels repeated all round, so that filtering finds no neighbour.
Image with_border(const Image& image) {
    Image bordered{.size = image.size + 2};
    bordered.pixels.reserve(static_cast<std::size_t>(bordered.size.x) * bordered.size.y);
    for (int y = -1; y <= image.size.y; ++y) {
        const std::size_t row = std::clamp(y, 0, image.size.y - 1);
        const std::span texels = std::span(image.pixels).subspan(row * image.size.x, image.size.x);
        bordered.pixels.push_back(texels.front());
        bordered.pixels.insert(bordered.pixels.end(), texels.begin(), texels.end());
        bordered.pixels.push_back(texels.back());
    }
    return bordered;
}

bool is_too_large(const Image& image) {
    constexpr std::size_t most_texels = 500'000;
    return image.pixels.size() > most_texels ||
           std::max(image.size.x, image.size.y) > usual_side - 2;
}

} // namespace

struct SpriteAtlas::Page {
    explicit Page(int side) : texture(TexelFormat::colour, ivec2{side}), nodes(side) {}

    GpuTexture texture;
    std::vector<stbrp_node> nodes;
    stbrp_context packer{};
};

SpriteAtlas::SpriteAtlas(const Capabilities& limits)
    : largest_side_(std::min(2 * usual_side, limits.largest_texture)) {}

SpriteAtlas::~SpriteAtlas() = default;

void SpriteAtlas::begin_frame(std::span<const Sprite> sprites) {
    entries_.sweep();
    if (sprites.empty()) {
        return;
    }
    std::set<const Image*> met;
    std::vector<ImageRef> wanted{white_image()};
    for (const Sprite& sprite : sprites) {
        BENDAY_ASSERT(sprite.image != nullptr);
        if (sprite.image->pixels.size() <= 1 || !met.insert(sprite.image.get()).second) {
            continue;
        }
        Entry& entry = entry_of(sprite.image);
        if (!entry.own && is_too_large(*sprite.image)) {
            entry.own.emplace(*sprite.image);
        }
        if (!entry.own) {
            wanted.push_back(sprite.image);
        }
    }
    if (page_ && add_to_page(wanted)) {
        return;
    }
    start_page(wanted);
    add_to_page({wanted.front()});
    add_to_page(wanted);
    for (const ImageRef& image : wanted) {
        if (Entry& entry = entry_of(image); entry.packing != packing_) {
            entry.own.emplace(*image);
        }
    }
}

SpriteAtlas::Place SpriteAtlas::place_of(const ImageRef& image) {
    const Entry& entry = entry_of(image);
    if (entry.own) {
        return {.texture = &*entry.own, .cover = &entry.cover};
    }
    BENDAY_ASSERT(page_ != nullptr && entry.packing == packing_);
    return {&page_->texture, entry.corner, &entry.cover};
}

SpriteAtlas::Place SpriteAtlas::white() {
    return place_of(white_image());
}

SpriteAtlas::Entry& SpriteAtlas::entry_of(const ImageRef& image) {
    return entries_.get(image, [&] { return Entry{SpriteCover(*image)}; });
}

void SpriteAtlas::start_page(const std::vector<ImageRef>& images) {
    // A page that starts fuller than this would soon have to start again.
    constexpr std::size_t most_at_first = usual_side * usual_side * 7 / 10;
    std::size_t texels = 0;
    for (const ImageRef& image : images) {
        texels += image->pixels.size();
    }
    const int side = texels > most_at_first ? largest_side_ : usual_side;
    if (!page_ || page_->texture.size().x < side) {
        page_.reset();
        page_ = std::make_unique<Page>(side);
    }
    const ivec2 size = page_->texture.size();
    stbrp_init_target(&page_->packer, size.x, size.y, page_->nodes.data(), size.x);
    ++packing_;
}

/// Adds those that it lacks, as far as there is room, and says whether that was all.
bool SpriteAtlas::add_to_page(const std::vector<ImageRef>& images) {
    std::vector<stbrp_rect> rects;
    for (std::size_t index = 0; index < images.size(); ++index) {
        if (entry_of(images[index]).packing != packing_) {
            stbrp_rect& rect = rects.emplace_back();
            rect.id = static_cast<int>(index);
            rect.w = images[index]->size.x + 2;
            rect.h = images[index]->size.y + 2;
        }
    }
    const bool has_all = rects.empty() || stbrp_pack_rects(&page_->packer, rects.data(),
                                                           static_cast<int>(rects.size())) != 0;
    for (const stbrp_rect& rect : rects) {
        if (rect.was_packed != 0) {
            const ImageRef& image = images[rect.id];
            const Image bordered = with_border(*image);
            page_->texture.write({{rect.x, rect.y}, bordered.size}, bordered.pixels.data());
            Entry& entry = entry_of(image);
            entry.packing = packing_;
            entry.corner = ivec2{rect.x, rect.y} + 1;
        }
    }
    return has_all;
}

} // namespace benday
