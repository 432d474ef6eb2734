#pragma once

#include "benday/render/device/target.hpp"
#include "benday/render/internal/gpu.hpp"
#include "benday/render/internal/sprite_atlas.hpp"

namespace benday {

/// Draws sprites in their order. Neighbours that need the same texture and state share a draw.
class SpritePass {
public:
    explicit SpritePass(Gpu& gpu);

    /// Uploads the images of all that the frame will draw.
    void begin_frame(std::span<const Sprite> sprites);

    /// Sprites wait in a batch until `flush`. A sprite of one texel need not have been announced.
    void add(Target& target, const Sprite& sprite, float opacity = 1);

    /// Adds an area of a picture that has the target's size, in the same place.
    void add(Target& target, const Target& picture, const Rect& area, float opacity);

    void flush(Target& target);

private:
    struct Corner {
        vec2 place{}; ///< In clip space.
        vec2 uv{};
        Colour tint; ///< Premultiplied.
    };

    /// What the sprites of one draw have in common.
    struct BatchKey {
        const GpuTexture* texture = nullptr; ///< Null for plain colours.
        bool is_blended = true;
        std::optional<PixelRect> clip;

        bool operator==(const BatchKey&) const = default;
    };

    /// A sprite with its image's place. `from` and `to` of a quad are shares of the image.
    struct Stamp {
        const Sprite& sprite;
        ivec2 picture_size;
        vec2 uv_corner;
        vec2 uv_size;
        Colour tint;
    };

    void add_fill(Target& target, const Sprite& sprite, Colour tint, BatchKey key);
    void draw_outlined(Target& target, const Stamp& stamp, const BatchKey& key);
    void add_quad(const Stamp& stamp, vec2 from, vec2 to);
    void switch_to(Target& target, const BatchKey& key);
    void draw_batch(Target& target);

    Gpu& gpu_;
    SpriteAtlas atlas_;
    BatchKey key_;
    std::vector<Corner> corners_;
    Buffer buffer_;
    VertexArray array_;
};

} // namespace benday
