#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_backdrop(Gpu& gpu, const RenderView& view) {
    if (view.backdrop.empty()) {
        return;
    }
    Camera far_sighted = view.camera;
    far_sighted.nearest = 2;
    far_sighted.farthest = 20'000;
    const mat4 view_projection = far_sighted.view_projection(view.aspect);
    const Frustum frustum(view_projection);

    Program& program = gpu.use({.name = "backdrop"});
    apply({});
    for (const Thing* thing : view.backdrop) {
        if (frustum.touches(bounds_in_world(*thing))) {
            program.set("model_to_clip", view_projection * thing->transform);
            program.set("flash", thing->flash);
            gpu.draw_surface(thing->mesh, thing->transform);
        }
    }
}

} // namespace benday
