// The passes that draw plants in bulk: billboards and grass.

#include "benday/core/assert.hpp"
#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/passes.hpp"

#include <algorithm>

namespace benday {

void draw_cards(Gpu& gpu, const RenderView& view) {
    constexpr std::size_t most_at_once = 64;
    if (view.scene->cards.empty()) {
        return;
    }
    const Frustum frustum(view.view_projection);
    std::vector<const Card*> seen;
    for (const Card& card : view.scene->cards) {
        if (frustum.touches({card.centre - card.side / 2, card.centre + card.side / 2})) {
            seen.push_back(&card);
        }
    }
    const glm::mat3 axes = glm::transpose(glm::mat3{view.camera.view()});
    Program& program = gpu.use({.name = "card"});
    program.set("view_projection", view.view_projection);
    program.set("right", axes[0]);
    program.set("up", axes[1]);

    apply({.cull = Cull::none, .stencil = Stencil::mark, .tag = StencilTag::scenery});
    std::vector<glm::vec4> batch;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        const Card& card = *seen[index];
        batch.emplace_back(card.centre, card.side);
        const bool is_last = index + 1 == seen.size() || seen[index + 1]->image != card.image;
        if (is_last || batch.size() == most_at_once) {
            program.set_texture("picture", 1, gpu.texture_of(card.image));
            program.set("cards", batch);
            gpu.draw_quads(static_cast<int>(batch.size()));
            batch.clear();
        }
    }
}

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
        BENDAY_ASSERT(lawn != nullptr);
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
