#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/shaping.hpp"

namespace benday {

void draw_backdrop(Gpu& gpu, const Shot& shot) {
    if (shot.backdrop.empty()) {
        return;
    }
    Camera far_sighted = shot.camera;
    far_sighted.nearest = 2;
    far_sighted.farthest = 20'000;
    const mat4 view_projection = far_sighted.view_projection(shot.aspect);
    const Frustum frustum(view_projection);

    Program& program = gpu.use({.name = "backdrop"});
    apply({});
    for (const Thing* thing : shot.backdrop) {
        if (frustum.touches(bounds_in_world(*thing))) {
            program.set("model_to_clip", view_projection * thing->transform);
            program.set("flash", thing->flash);
            gpu.draw_surface(thing->mesh, thing->transform);
        }
    }
}

} // namespace benday
