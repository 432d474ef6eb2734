#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_sprites(Gpu& gpu, std::span<const Sprite> sprites, ivec2 picture_size) {
    Program& program = gpu.use({.name = "sprite"});
    program.set("picture_size", vec2{picture_size});
    for (const Sprite& sprite : sprites) {
        apply({.depth = Depth::ignore,
               .cull = Cull::none,
               .blend = Blend::premultiplied,
               .stencil = Stencil::mark,
               .cover = sprite.see_through ? Cover::sprites : Cover::nothing});
        program.set_texture("image", 0, gpu.texture_of(sprite.image));
        program.set("corner", sprite.corner);
        program.set("across", sprite.across);
        program.set("down", sprite.down);
        program.set("tint", sprite.tint);
        gpu.draw_quads(1);
    }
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
