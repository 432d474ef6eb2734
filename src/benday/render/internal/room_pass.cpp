#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_room(Gpu& gpu, const RenderView& view) {
    const Room& room = view.scene->room;
    if (!view.look->indoor_mask || !room.mask) {
        return;
    }
    // A clear colour leaves the picture as it is, so the mask only marks the stencil.
    Program& mask = gpu.use({.name = "hull"});
    mask.set("model_to_clip", view.view_projection);
    mask.set("colour", Colour{});
    apply({.depth = Depth::ignore,
           .blend = Blend::premultiplied,
           .stencil = Stencil::mark,
           .tag = StencilTag::room});
    gpu.draw_hull(room.mask, mat4{1});

    gpu.use({.name = "blackout"}).set("colour", room.outside);
    apply({.depth = Depth::ignore,
           .cull = Cull::none,
           .blend = Blend::premultiplied,
           .stencil = Stencil::avoid,
           .tag = StencilTag::room});
    gpu.draw_quads(1);
}

} // namespace benday
