#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_flat(Gpu& gpu, const Shot& shot, Colour background) {
    const glm::vec4 clear = to_vector(background);
    glClearBufferfv(GL_COLOR, 0, &clear[0]);

    Program& program = gpu.use({.name = "flat"});
    apply({.depth = Depth::ignore});
    for (const Shot::Seen& seen : shot.seen) {
        program.set("model_to_clip", shot.view_projection * seen.thing->transform);
        program.set("flash", seen.thing->flash);
        gpu.draw_surface(seen.thing->mesh, seen.thing->transform);
    }
}

} // namespace benday
