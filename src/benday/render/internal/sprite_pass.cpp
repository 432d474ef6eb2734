#include "benday/core/assert.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {
namespace {

void clip_to(const std::optional<Rect>& clip, ivec2 picture_size) {
    if (!clip) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    const ivec2 top_left = glm::round(clip->corner);
    const ivec2 bottom_right = glm::round(clip->corner + clip->size);
    const ivec2 size = bottom_right - top_left;
    glEnable(GL_SCISSOR_TEST);
    glScissor(top_left.x, picture_size.y - bottom_right.y, size.x, size.y);
}

/// A software renderer spends as long on a clear pixel as on any, and most of that on the texture.
enum class SpriteMode { whole, outlined, in_patches, one_colour };

SpriteMode mode_of(Gpu& gpu, const Sprite& sprite) {
    BENDAY_ASSERT(sprite.image != nullptr);
    if (sprite.outline.width > 0) {
        return SpriteMode::outlined;
    }
    if (sprite.image->pixels.size() == 1) {
        return SpriteMode::one_colour;
    }
    return gpu.patches(sprite.image) ? SpriteMode::in_patches : SpriteMode::whole;
}

Program& use_program(Gpu& gpu, SpriteMode mode, ivec2 picture_size) {
    ShaderVariant variant{.name = "sprite"};
    variant.add_if(mode == SpriteMode::outlined, "OUTLINE");
    variant.add_if(mode == SpriteMode::in_patches, "PATCHES");
    variant.add_if(mode == SpriteMode::one_colour, "ONE_COLOUR");
    Program& program = gpu.use(variant);
    program.set("picture_size", vec2{picture_size});
    return program;
}

void draw_sprite(Gpu& gpu, Program& program, const Sprite& sprite, SpriteMode mode) {
    program.set_texture("image", 0, gpu.texture_of(sprite.image));
    program.set("corner", sprite.corner);
    program.set("across", sprite.across);
    program.set("down", sprite.down);
    program.set("tint", sprite.tint);
    if (mode == SpriteMode::outlined) {
        const vec2 size{glm::length(sprite.across), glm::length(sprite.down)};
        program.set("outline_reach", sprite.outline.width / glm::max(size, 1.0f));
        program.set("outline_colour", sprite.outline.colour);
    } else if (mode == SpriteMode::one_colour) {
        program.set("only_colour", sprite.image->pixels.front());
    }
    if (mode == SpriteMode::in_patches) {
        gpu.draw_surface(gpu.patches(sprite.image), mat4{1});
    } else {
        gpu.draw_quads(1);
    }
}

} // namespace

void draw_sprites(Gpu& gpu, std::span<const Sprite> sprites, ivec2 picture_size) {
    SpriteMode in_use = SpriteMode::whole;
    Program* program = &use_program(gpu, in_use, picture_size);
    for (const Sprite& sprite : sprites) {
        if (const SpriteMode mode = mode_of(gpu, sprite); mode != in_use) {
            in_use = mode;
            program = &use_program(gpu, in_use, picture_size);
        }
        apply({.depth = Depth::ignore,
               .cull = Cull::none,
               .blend = Blend::premultiplied,
               .stencil = Stencil::mark,
               .tag = sprite.see_through ? StencilTag::sprites : StencilTag::nothing});
        clip_to(sprite.clip, picture_size);
        draw_sprite(gpu, *program, sprite, in_use);
    }
    clip_to({}, picture_size);
}

void draw_whiteout(Gpu& gpu, const Scene& scene, const Rect& area) {
    if (scene.look.whiteout <= 0) {
        return;
    }
    constexpr Colour white = rgb(0xffffff);
    static const auto blank = std::make_shared<const Image>(Image{{1, 1}, {white}});
    const Sprite veil{.image = blank,
                      .corner = area.corner,
                      .across = {area.size.x, 0},
                      .down = {0, area.size.y},
                      .tint = with_opacity(white, scene.look.whiteout)};
    draw_sprites(gpu, {&veil, 1}, scene.size);
}

} // namespace benday
