#include "benday/render/internal/hull_programs.hpp"
#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/shaping.hpp"

namespace benday {

void draw_silhouettes(Gpu& gpu, const Shot& shot, Cover cover) {
    HullPrograms programs(gpu, *shot.scene);
    apply({.depth = cover == Cover::scenery ? Depth::only_hidden : Depth::ignore,
           .blend = Blend::premultiplied,
           .stencil = Stencil::consume,
           .cover = cover});
    for (const Shot::Seen& seen : shot.seen) {
        const Thing& thing = *seen.thing;
        if (thing.silhouette.alpha > 0) {
            Program& program = programs.use_for(thing);
            program.set("model_to_clip", shot.view_projection * thing.transform);
            program.set("colour", thing.silhouette);
            draw_shape(gpu, thing);
        }
    }
}

} // namespace benday
