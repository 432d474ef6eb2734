#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/passes.hpp"

#include <algorithm>

namespace benday {

void draw_grass(Gpu& gpu, const RenderView& view, float density) {
    const Scene& scene = *view.scene;
    if (!scene.look.grass || scene.lawns.empty()) {
        return;
    }
    const Grass& grass = scene.look.blades;
    ShaderVariant variant{.name = "grass"};
    variant.add_if(is_trodden(scene), "TRODDEN");
    Program& program = gpu.use(variant);
    if (is_trodden(scene)) {
        set_trodden(gpu, program, scene.trodden);
    }
    const vec3 forward = view.camera.target - view.camera.eye;
    program.set("view_projection", view.view_projection);
    program.set("across", glm::normalize(glm::cross(forward, view.camera.up)) * grass.width);
    program.set("wind", grass.wind);
    program.set("seconds", view.seconds);
    program.set("root_shade", scene.look.shade);

    apply({.cull = Cull::none, .stencil = Stencil::mark, .tag = StencilTag::nothing});
    const Frustum frustum(view.view_projection);
    for (const MeshRef& lawn : scene.lawns) {
        if (lawn->vertices.empty() || !frustum.touches(lawn->bounds)) {
            continue;
        }
        const float distance =
            glm::distance(view.camera.eye, (lawn->bounds.low + lawn->bounds.high) / 2.0f);
        const float nearness = (grass.gone_at - distance) / (grass.gone_at - grass.thins_from);
        const float kept = density * std::clamp(nearness, 0.0f, 1.0f);
        const float count = kept * static_cast<float>(lawn->vertices.size());
        program.set("count", count);
        gpu.draw_points(lawn, static_cast<int>(count));
    }
}

} // namespace benday
