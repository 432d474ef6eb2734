#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/hull_programs.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_silhouettes(Gpu& gpu, const RenderView& view, StencilTag tag) {
    HullPrograms programs(gpu, *view.scene);
    apply({.depth = tag == StencilTag::scenery ? Depth::only_hidden : Depth::ignore,
           .blend = Blend::premultiplied,
           .stencil = Stencil::consume,
           .tag = tag});
    for (const RenderView::Visible& item : view.visible) {
        const Thing& thing = *item.thing;
        if (thing.silhouette.alpha > 0) {
            Program& program = programs.use_for(thing);
            program.set("model_to_clip", view.view_projection * thing.transform);
            program.set("colour", thing.silhouette);
            draw_shape(gpu, thing);
        }
    }
}

} // namespace benday
