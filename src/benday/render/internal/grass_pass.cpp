#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/shaping.hpp"

#include <algorithm>

namespace benday {

void draw_grass(Gpu& gpu, const Shot& shot, float density) {
    const Scene& scene = *shot.scene;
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
    const vec3 forward = shot.camera.target - shot.camera.eye;
    program.set("view_projection", shot.view_projection);
    program.set("across", glm::normalize(glm::cross(forward, shot.camera.up)) * grass.width);
    program.set("wind", grass.wind);
    program.set("seconds", shot.seconds);
    program.set("root_shade", scene.look.shade);

    apply({.cull = Cull::none, .stencil = Stencil::mark, .cover = Cover::nothing});
    const Frustum frustum(shot.view_projection);
    for (const MeshRef& lawn : scene.lawns) {
        if (lawn->vertices.empty() || !frustum.touches(lawn->bounds)) {
            continue;
        }
        const float distance =
            glm::distance(shot.camera.eye, (lawn->bounds.low + lawn->bounds.high) / 2.0f);
        const float nearness = (grass.gone_at - distance) / (grass.gone_at - grass.thins_from);
        const float kept = density * std::clamp(nearness, 0.0f, 1.0f);
        const float count = kept * static_cast<float>(lawn->vertices.size());
        program.set("count", count);
        gpu.draw_points(lawn, static_cast<int>(count));
    }
}

} // namespace benday
