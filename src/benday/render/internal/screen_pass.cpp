#include "benday/render/internal/beneath.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {

void draw_screen_passes(Gpu& gpu, const Shot& shot, Target& target) {
    for (const Shader& pass : shot.scene->screen_passes) {
        const Beneath beneath(shot, target);
        Program& program = gpu.use({.name = "screen", .plug_in = pass.file});
        beneath.set(program);
        program.set("eye", shot.camera.eye);
        program.set("seconds", shot.seconds);
        program.set("picture_size", shot.area.size);
        program.set(pass);
        apply({.depth = Depth::ignore, .cull = Cull::none});
        gpu.draw_quads(1);
    }
}

} // namespace benday
