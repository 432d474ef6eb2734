#include "benday/render/passes/sprite_pass.hpp"

#include <cmath>

namespace benday {
namespace {

/// A cheaper pipeline is worth a draw of its own from this share of the picture on.
constexpr float share_worth_a_draw = 0.02f;

float share_covered(const Sprite& sprite, const Target& target) {
    const ivec2 size = target.format().size;
    return std::abs(glm::dot(right_of(sprite.across), sprite.down)) / (size.x * size.y);
}

Colour from_vector(glm::vec4 shares) {
    return with_opacity(to_colour(vec3{shares}), shares.a);
}

glm::vec4 premultiplied(Colour colour, float opacity) {
    const glm::vec4 shares = to_vector(colour);
    return glm::vec4{vec3{shares}, 1} * (shares.a * opacity);
}

} // namespace

SpritePass::SpritePass(Gpu& gpu)
    : gpu_(gpu), atlas_(gpu.device.capabilities()),
      array_(gpu.device, {{&buffer_,
                           sizeof(Corner),
                           {{0, 2, Component::floats, offsetof(Corner, place)},
                            {1, 2, Component::floats, offsetof(Corner, uv)},
                            {2, 4, Component::bytes, offsetof(Corner, tint)}}}}) {}

void SpritePass::begin_frame(std::span<const Sprite> sprites) {
    corners_.clear();
    key_ = {};
    atlas_.begin_frame(sprites);
}

void SpritePass::add(Target& target, const Sprite& sprite, float opacity) {
    const Image& image = *sprite.image;
    const glm::vec4 tint = premultiplied(sprite.tint, opacity);
    if (image.pixels.empty() || tint.a == 0) {
        return;
    }
    BatchKey key{.clip =
                     sprite.clip ? std::optional(target.pixels_of(*sprite.clip)) : std::nullopt};
    const bool is_fill = image.pixels.size() == 1;
    const Colour colour = from_vector(is_fill ? tint * to_vector(image.pixels.front()) : tint);
    if (is_fill && sprite.outline.width <= 0) {
        add_fill(target, sprite, colour, key);
        return;
    }
    const SpriteAtlas::Place place = is_fill ? atlas_.white() : atlas_.place_of(sprite.image);
    const vec2 texels = place.texture->size();
    const Stamp stamp{sprite, target.format().size, vec2{place.corner} / texels,
                      vec2{image.size} / texels, colour};
    key.texture = place.texture;
    if (sprite.outline.width > 0) {
        draw_outlined(target, stamp, key);
        return;
    }
    const auto add_all = [&](const std::vector<PixelRect>& rects, bool is_blended) {
        key.is_blended = is_blended;
        for (const PixelRect& rect : rects) {
            switch_to(target, key);
            add_quad(stamp, vec2{rect.corner} / vec2{image.size},
                     vec2{rect.corner + rect.size} / vec2{image.size});
        }
    };
    if (sprite.across.y == 0 && sprite.down.x == 0) {
        add_all(place.cover->opaque,
                colour.alpha < 255 || share_covered(sprite, target) < share_worth_a_draw);
        add_all(place.cover->blended, true);
    } else {
        add_all(place.cover->tiles, true);
    }
}

void SpritePass::add(Target& target, const Target& picture, const Rect& area, float opacity) {
    const vec2 size = target.format().size;
    const vec2 corner = glm::round(area.corner);
    const vec2 span = glm::round(area.corner + area.size) - corner;
    const Sprite sprite{.corner = corner, .across = {span.x, 0}, .down = {0, span.y}};
    switch_to(target, {.texture = &picture.colour()});
    add_quad({sprite, size, vec2{corner.x, size.y - corner.y} / size, vec2{span.x, -span.y} / size,
              from_vector(glm::vec4{opacity})},
             vec2{0}, vec2{1});
}

/// A small fill reads a white texel, so that it does not break a batch of textured sprites.
void SpritePass::add_fill(Target& target, const Sprite& sprite, Colour tint, BatchKey key) {
    Stamp stamp{sprite, target.format().size, {}, {}, tint};
    if (share_covered(sprite, target) >= share_worth_a_draw) {
        key.is_blended = tint.alpha < 255;
    } else if (!corners_.empty() && key_.texture) {
        const SpriteAtlas::Place white = atlas_.white();
        key.texture = white.texture;
        stamp.uv_corner = (vec2{white.corner} + 0.5f) / vec2{white.texture->size()};
    } else {
        key.is_blended = tint.alpha < 255 || key_.is_blended;
    }
    switch_to(target, key);
    add_quad(stamp, vec2{0}, vec2{1});
}

void SpritePass::draw_outlined(Target& target, const Stamp& stamp, const BatchKey& key) {
    flush(target);
    key_ = key;
    const Sprite& sprite = stamp.sprite;
    const vec2 size{glm::length(sprite.across), glm::length(sprite.down)};
    const vec2 reach = sprite.outline.width / glm::max(size, 1.0f);
    add_quad(stamp, -reach, 1.0f + reach);

    const Program& program =
        gpu_.programs.use({.name = "sprite", .keywords = {"OUTLINE"}}, overlaying);
    program.set("image_bounds", glm::vec4{stamp.uv_corner, stamp.uv_corner + stamp.uv_size});
    program.set("outline_reach", reach * stamp.uv_size);
    program.set("outline_colour", premultiplied(sprite.outline.colour, 1));
    draw_batch(target);
}

void SpritePass::add_quad(const Stamp& stamp, vec2 from, vec2 to) {
    const Sprite& sprite = stamp.sprite;
    const vec2 top_right{to.x, from.y};
    const vec2 bottom_left{from.x, to.y};
    for (const vec2 share : {from, top_right, bottom_left, bottom_left, top_right, to}) {
        const vec2 pixel = sprite.corner + sprite.across * share.x + sprite.down * share.y;
        corners_.push_back({.place = (2.0f * pixel / vec2{stamp.picture_size} - 1.0f) * vec2{1, -1},
                            .uv = stamp.uv_corner + stamp.uv_size * share,
                            .tint = stamp.tint});
    }
}

void SpritePass::switch_to(Target& target, const BatchKey& key) {
    if (key != key_) {
        flush(target);
        key_ = key;
    }
}

void SpritePass::flush(Target& target) {
    if (!corners_.empty()) {
        ShaderVariant variant{.name = "sprite"};
        variant.add_if(key_.texture == nullptr, "ONE_COLOUR");
        gpu_.programs.use(variant, key_.is_blended ? overlaying : replacing);
        draw_batch(target);
    }
}

void SpritePass::draw_batch(Target& target) {
    target.bind_colour();
    if (key_.clip) {
        target.clip(*key_.clip);
    }
    if (key_.texture) {
        gpu_.device.bind("image", *key_.texture, smooth_sampling);
    }
    buffer_.fill(bytes_in(corners_), Usage::every_draw);
    gpu_.device.draw(array_, {.count = corners_.size()});
    corners_.clear();
}

} // namespace benday
