#include "benday/render/internal/sprite_pass.hpp"

namespace benday {

void SpritePass::draw(Gpu& gpu, std::span<const Sprite> sprites, ivec2 picture_size) {
    Program& program = gpu.use({.name = "sprite"});
    program.set("picture_size", vec2{picture_size});
    glBindVertexArray(no_vertices_.name());
    for (const Sprite& sprite : sprites) {
        apply({.depth = Depth::ignore,
               .cull = Cull::none,
               .blend = Blend::premultiplied,
               .stencil = Stencil::mark,
               .cover = sprite.see_through ? Cover::sprites : Cover::nothing});
        gpu.bind(sprite.image);
        program.set("corner", sprite.corner);
        program.set("across", sprite.across);
        program.set("down", sprite.down);
        program.set("tint", sprite.tint);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        gpu.count_draw(2);
    }
}

} // namespace benday
