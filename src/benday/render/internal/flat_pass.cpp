#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/shaping.hpp"

namespace benday {

void draw_flat(Gpu& gpu, const Shot& shot, Colour background) {
    const glm::vec4 clear = to_vector(background);
    glClearBufferfv(GL_COLOR, 0, &clear[0]);

    Program* in_use = nullptr;
    Shaping shaping;
    apply({.depth = Depth::ignore});
    for (const Shot::Seen& seen : shot.seen) {
        const Shaping skinning{.influence_sets =
                                   Shaping::of(*shot.scene, *seen.thing).influence_sets};
        if (in_use == nullptr || skinning != shaping) {
            ShaderVariant variant{.name = "flat"};
            shaping = skinning;
            shaping.add_keywords(variant);
            in_use = &gpu.use(variant);
        }
        Program& program = *in_use;
        shaping.set(gpu, program, *shot.scene, *seen.thing);
        program.set("model_to_clip", shot.view_projection * seen.thing->transform);
        program.set("flash", seen.thing->flash);
        gpu.draw_surface(seen.thing->mesh, seen.thing->transform);
    }
}

} // namespace benday
