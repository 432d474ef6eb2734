#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_stretched(Gpu& gpu, const Target& picture, Target& target) {
    target.bind_colour();
    gpu.use({.name = "stretch"}).set_texture("picture", 0, picture.colour());
    set_sampling(GL_LINEAR);
    apply({.depth = Depth::ignore, .cull = Cull::none});
    gpu.draw_quads(1);
    set_sampling(GL_NEAREST);
}

} // namespace benday
