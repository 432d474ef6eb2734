// The passes that draw meshes in plain colours: the backdrop and flat insets.

#include "benday/render/passes/passes.hpp"

namespace benday {

void draw_backdrop(Gpu& gpu, const RenderView& view) {
    if (view.backdrop.empty()) {
        return;
    }
    Camera far_sighted = view.camera;
    far_sighted.nearest = 2;
    far_sighted.farthest = 20'000;
    const mat4 world_to_clip = far_sighted.view_projection(view.aspect);

    gpu.programs.use({.name = "backdrop"}, {.stencil = Stencil::mark, .tag = StencilTag::backdrop})
        .set("world_to_clip", world_to_clip);
    gpu.table.bind(gpu.device);
    Selection selection = view.selection(MeshPart::surface, Cull::back);
    if (selection.world_to_clip) {
        selection.world_to_clip = world_to_clip;
    }
    gpu.batcher.draw(view.backdrop, selection);
}

void draw_flat(Gpu& gpu, const RenderView& view) {
    const auto posing_of = [](const Drawable& item) {
        const DeformKey posing{.influence_sets = item.material.deform.influence_sets,
                               .vertex_file = item.material.deform.vertex_file};
        return std::pair(posing, posing.is_rigid() ? 0 : item.inputs);
    };
    for_each_run(view.visible, posing_of, [&](const auto& key, DrawableSpan run) {
        ShaderVariant variant{.name = "flat"};
        key.first.add_to(variant);
        gpu.programs.use(variant, {.depth = Depth::ignore})
            .set("world_to_clip", view.view_projection);
        key.first.bind(gpu, *view.scene, *run.front()->thing);
        Selection selection = view.selection(MeshPart::surface, Cull::back);
        selection.keeps_order = true;
        gpu.batcher.draw(run, selection);
    });
}

} // namespace benday
