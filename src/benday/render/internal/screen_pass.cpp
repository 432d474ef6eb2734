#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/scene_copy.hpp"

namespace benday {

void draw_screen_passes(Gpu& gpu, const RenderView& view, Target& target) {
    for (const Shader& pass : view.scene->screen_passes) {
        const SceneCopy scene_copy(view, target);
        Program& program = gpu.use({.name = "screen", .fragment_hook = pass.file});
        scene_copy.set(program);
        program.set("eye", view.camera.eye);
        program.set("seconds", view.seconds);
        program.set("picture_size", view.area.size);
        program.set(pass);
        apply({.depth = Depth::ignore, .cull = Cull::none});
        gpu.draw_quads(1);
    }
}

} // namespace benday
