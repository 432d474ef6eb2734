#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_flat(Gpu& gpu, const RenderView& view, Colour background) {
    const glm::vec4 clear = to_vector(background);
    glClearBufferfv(GL_COLOR, 0, &clear[0]);

    Program* in_use = nullptr;
    DeformKey deform;
    apply({.depth = Depth::ignore});
    for (const RenderView::Visible& item : view.visible) {
        const DeformKey skinning{.influence_sets =
                                     DeformKey::of(*view.scene, *item.thing).influence_sets};
        if (in_use == nullptr || skinning != deform) {
            ShaderVariant variant{.name = "flat"};
            deform = skinning;
            deform.add_keywords(variant);
            in_use = &gpu.use(variant);
        }
        Program& program = *in_use;
        deform.set(gpu, program, *view.scene, *item.thing);
        program.set("model_to_clip", view.view_projection * item.thing->transform);
        program.set("flash", item.thing->flash);
        gpu.draw_surface(item.thing->mesh, item.thing->transform);
    }
}

} // namespace benday
