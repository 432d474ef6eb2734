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

Program& use_program(Gpu& gpu, bool is_outlined, ivec2 picture_size) {
    ShaderVariant variant{.name = "sprite"};
    variant.add_if(is_outlined, "OUTLINE");
    Program& program = gpu.use(variant);
    program.set("picture_size", vec2{picture_size});
    return program;
}

} // namespace

void draw_sprites(Gpu& gpu, std::span<const Sprite> sprites, ivec2 picture_size) {
    bool is_outlined = false;
    Program* program = &use_program(gpu, is_outlined, picture_size);
    for (const Sprite& sprite : sprites) {
        if (is_outlined != (sprite.outline.width > 0)) {
            is_outlined = !is_outlined;
            program = &use_program(gpu, is_outlined, picture_size);
        }
        apply({.depth = Depth::ignore,
               .cull = Cull::none,
               .blend = Blend::premultiplied,
               .stencil = Stencil::mark,
               .cover = sprite.see_through ? Cover::sprites : Cover::nothing});
        clip_to(sprite.clip, picture_size);
        program->set_texture("image", 0, gpu.texture_of(sprite.image));
        program->set("corner", sprite.corner);
        program->set("across", sprite.across);
        program->set("down", sprite.down);
        program->set("tint", sprite.tint);
        if (is_outlined) {
            const vec2 size{glm::length(sprite.across), glm::length(sprite.down)};
            program->set("outline_reach", sprite.outline.width / glm::max(size, 1.0f));
            program->set("outline_colour", sprite.outline.colour);
        }
        gpu.draw_quads(1);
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
