#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/shaping.hpp"

namespace benday {
namespace {

/// The transform without its scale, so that stretching a thing does not stretch its outline.
glm::mat3 rotation_of(const mat4& transform) {
    glm::mat3 rotation{transform};
    for (int axis = 0; axis < 3; ++axis) {
        rotation[axis] = glm::normalize(rotation[axis]);
    }
    return rotation;
}

} // namespace

void draw_ink(Gpu& gpu, const Shot& shot) {
    HullPrograms programs(gpu, *shot.scene, {"PUSHED"}, [&](Program& program) {
        program.set("colour", shot.look->ink);
        program.set("push_size", 2 * shot.ink_pixels() / shot.area.size);
    });
    const glm::mat3 view{shot.camera.view()};

    const auto draw_those = [&](bool are_two_sided) {
        for (const Shot::Seen& seen : shot.seen) {
            const Thing& thing = *seen.thing;
            if (!thing.mesh->hull.indices.empty() && thing.mesh->is_two_sided == are_two_sided) {
                Program& program = programs.use_for(thing);
                program.set("model_to_clip", shot.view_projection * thing.transform);
                program.set("push_to_view", view * rotation_of(thing.transform));
                gpu.draw_hull(thing.mesh, thing.transform);
            }
        }
    };
    apply({.cull = Cull::front});
    draw_those(false);

    // The inside of an open, two-sided mesh lies where its hull does, and must win.
    apply({.cull = Cull::front, .yield_pixels = 2 * shot.ink_pixels(), .yield_steps = 16});
    draw_those(true);
}

} // namespace benday
