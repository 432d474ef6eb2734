#include "benday/geometry/mesh_builder.hpp"
#include "benday/render/internal/hull_programs.hpp"
#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/shaping.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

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

/// The ground yields to outlines by their width. So that a thin slab of it is not filled by its own
/// underside, its outline yields again by what is over the usual width.
float ground_ink_yield(const Shot& shot) {
    return 4 * std::max(shot.ink_pixels() - shot.scaled_pixels(Look{}.ink_width), 0.0f);
}

/// The inside of a two-sided mesh lies where its hull does, and must win if it can be seen.
bool shows_inside(const Shot& shot, const Shot::Seen& seen) {
    const Mesh& mesh = *seen.thing->mesh;
    const float margin = 2 * shot.camera.nearest;
    const vec3 nearest = glm::clamp(shot.camera.eye, seen.bounds.low, seen.bounds.high);
    return mesh.is_two_sided &&
           (!mesh.hull.is_closed || glm::distance(nearest, shot.camera.eye) < margin);
}

void draw_pushed_hulls(Gpu& gpu, const Shot& shot) {
    HullPrograms programs(gpu, *shot.scene, {"PUSHED"}, [&](Program& program) {
        program.set("colour", shot.look->ink);
        program.set("push_size", 2 * shot.ink_pixels() / shot.area.size);
    });
    const glm::mat3 view{shot.camera.view()};
    std::optional<float> applied_yield;
    for (const Shot::Seen& seen : shot.seen) {
        const Thing& thing = *seen.thing;
        if (thing.mesh->hull.indices.empty() || has_alpha(thing)) {
            continue;
        }
        const float yield = (shows_inside(shot, seen) ? 2 * shot.ink_pixels() : 0) +
                            (thing.surface == Surface::ground ? ground_ink_yield(shot) : 0);
        if (std::exchange(applied_yield, yield) != yield) {
            apply({.cull = Cull::front,
                   .yield_pixels = yield,
                   .yield_steps = yield > 0 ? 16.0f : 0.0f});
        }
        Program& program = programs.use_for(thing);
        program.set("model_to_clip", shot.view_projection * thing.transform);
        program.set("push_to_view", view * rotation_of(thing.transform));
        gpu.draw_hull(thing.mesh, thing.transform);
    }
}

/// Draws a thing's sheets or its cut-out surface in ink, once for each way that it is shifted.
void draw_shifted(Gpu& gpu, const Shot& shot, Program& program, const Thing& thing) {
    // It must yield by more than the shift, and than the ground that it may lie on.
    constexpr float yield_widths = 3.6f;
    constexpr float thin_pixels = 2.5f;
    const float width = shot.ink_pixels();
    const bool shows_backs = thing.mesh->is_two_sided && !has_alpha(thing);
    apply({.cull = shows_backs ? Cull::none : Cull::back,
           .yield_pixels = yield_widths * width,
           .yield_steps = 16});
    program.set("colour", shot.look->ink);
    program.set("model_to_clip", shot.view_projection * thing.transform);
    for (const vec2 shift : circle_points({}, width, width < thin_pixels ? 4 : 8)) {
        program.set("shift", 2.0f * shift / shot.area.size);
        if (has_alpha(thing)) {
            gpu.draw_surface(thing.mesh, thing.transform);
        } else {
            gpu.draw_sheets(thing.mesh, thing.transform);
        }
    }
}

bool is_pane(const Thing& thing) {
    return is_blended(thing) && !is_textured(thing);
}

} // namespace

void draw_ink(Gpu& gpu, const Shot& shot) {
    draw_pushed_hulls(gpu, shot);
    HullPrograms programs(gpu, *shot.scene, {"SHIFTED"});
    for (const Shot::Seen& seen : shot.seen) {
        const Thing& thing = *seen.thing;
        if (has_alpha(thing) ? !is_pane(thing) : !thing.mesh->hull.sheets.empty()) {
            draw_shifted(gpu, shot, programs.use_for(thing), thing);
        }
    }
}

void draw_rims(Gpu& gpu, const Shot& shot) {
    constexpr float faintest = 0.05f;
    HullPrograms programs(gpu, *shot.scene, {"SHIFTED"});
    for (const Shot::Seen& seen : std::views::reverse(shot.seen)) {
        const Thing& thing = *seen.thing;
        if (is_pane(thing)) {
            // The pane first takes its place in the depth buffer, where it hides the ink behind it.
            Program& program = programs.use_for(thing, faintest);
            apply({.blend = Blend::premultiplied});
            program.set("colour", Colour{});
            program.set("model_to_clip", shot.view_projection * thing.transform);
            program.set("shift", vec2{});
            gpu.draw_surface(thing.mesh, thing.transform);
            draw_shifted(gpu, shot, program, thing);
        }
    }
}

} // namespace benday
