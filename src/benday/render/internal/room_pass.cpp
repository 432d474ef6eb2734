#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_room(Gpu& gpu, const Shot& shot) {
    const Room& room = shot.scene->room;
    if (!shot.look->indoor_mask || !room.mask) {
        return;
    }
    // A clear colour leaves the picture as it is, so the mask only marks the stencil.
    Program& mask = gpu.use({.name = "hull"});
    mask.set("model_to_clip", shot.view_projection);
    mask.set("colour", Colour{});
    apply({.depth = Depth::ignore,
           .blend = Blend::premultiplied,
           .stencil = Stencil::mark,
           .cover = Cover::room});
    gpu.draw_hull(room.mask, mat4{1});

    gpu.use({.name = "blackout"}).set("colour", room.outside);
    apply({.depth = Depth::ignore,
           .cull = Cull::none,
           .blend = Blend::premultiplied,
           .stencil = Stencil::avoid,
           .cover = Cover::room});
    gpu.draw_quads(1);
}

} // namespace benday
