#include "benday/render/internal/beneath.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_glass(Gpu& gpu, const Shot& shot, Target& target) {
    if (!shot.look->tank_glass || !shows_any(shot, Surface::glass)) {
        return;
    }
    const Tank& tank = shot.look->tank;
    const float distortion = tank.distortion * shot.area.size.y;
    const Beneath beneath(shot, target, Surface::glass, distortion + 1);

    ShaderVariant variant{.name = "glass"};
    variant.fix("fog_colour", tank.fog);
    variant.fix("clear_metres", tank.clear_metres);
    Program& program = gpu.use(variant);
    beneath.set(program);
    program.set("view_projection", shot.view_projection);
    program.set("eye", shot.camera.eye);
    program.set("distortion", distortion);
    program.set("seconds", shot.seconds);
    apply({.stencil = Stencil::mark, .cover = Cover::nothing});
    for (const Shot::Seen& seen : shot.seen) {
        if (seen.thing->surface == Surface::glass) {
            program.set("model", seen.thing->transform);
            gpu.draw_surface(seen.thing->mesh, seen.thing->transform);
        }
    }
}

} // namespace benday
