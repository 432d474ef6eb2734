#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/scene_copy.hpp"

namespace benday {

void draw_glass(Gpu& gpu, const RenderView& view, Target& target) {
    if (!view.look->tank_glass || !shows_any(view, Surface::glass)) {
        return;
    }
    const Tank& tank = view.look->tank;
    const float distortion = tank.distortion * view.area.size.y;
    const SceneCopy scene_copy(view, target, Surface::glass, distortion + 1);

    ShaderVariant variant{.name = "glass"};
    variant.specialise("fog_colour", tank.fog);
    variant.specialise("clear_metres", tank.clear_metres);
    Program& program = gpu.use(variant);
    scene_copy.set(program);
    program.set("view_projection", view.view_projection);
    program.set("eye", view.camera.eye);
    program.set("distortion", distortion);
    program.set("seconds", view.seconds);
    apply({.stencil = Stencil::mark, .tag = StencilTag::nothing});
    for (const RenderView::Visible& item : view.visible) {
        if (item.thing->surface == Surface::glass) {
            program.set("model", item.thing->transform);
            gpu.draw_surface(item.thing->mesh, item.thing->transform);
        }
    }
}

} // namespace benday
