// The passes that draw a thing's shape in one colour: its ink outline and its silhouette.

#include "benday/geometry/mesh_builder.hpp"
#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/hull_programs.hpp"
#include "benday/render/internal/passes.hpp"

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

/// The ground has a depth bias of the outlines' width. So that a thin slab of it is not filled by
/// its own underside, its outline gets a further bias for any width over the usual.
float ground_ink_bias(const RenderView& view) {
    return 4 * std::max(view.ink_pixels() - view.scaled_pixels(Look{}.ink_width), 0.0f);
}

/// The inside of a two-sided mesh lies where its hull does, and must win if it can be seen.
bool shows_inside(const RenderView& view, const RenderView::Visible& item) {
    const Mesh& mesh = *item.thing->mesh;
    const float margin = 2 * view.camera.nearest;
    const vec3 nearest = glm::clamp(view.camera.eye, item.bounds.low, item.bounds.high);
    return mesh.is_two_sided &&
           (!mesh.hull.is_closed || glm::distance(nearest, view.camera.eye) < margin);
}

void draw_pushed_hulls(Gpu& gpu, const RenderView& view) {
    HullPrograms programs(gpu, *view.scene, {"PUSHED"}, [&](Program& program) {
        program.set("colour", view.look->ink);
        program.set("push_size", 2 * view.ink_pixels() / view.area.size);
    });
    const glm::mat3 world_to_view{view.camera.view()};
    std::optional<float> applied_bias;
    for (const RenderView::Visible& item : view.visible) {
        const Thing& thing = *item.thing;
        if (thing.mesh->hull.indices.empty() || has_alpha(thing)) {
            continue;
        }
        const float bias = (shows_inside(view, item) ? 2 * view.ink_pixels() : 0) +
                           (thing.surface == Surface::ground ? ground_ink_bias(view) : 0);
        if (std::exchange(applied_bias, bias) != bias) {
            apply({.cull = Cull::front,
                   .slope_bias = bias,
                   .constant_bias = bias > 0 ? 16.0f : 0.0f});
        }
        Program& program = programs.use_for(thing);
        program.set("model_to_clip", view.view_projection * thing.transform);
        program.set("push_to_view", world_to_view * rotation_of(thing.transform));
        gpu.draw_hull(thing.mesh, thing.transform);
    }
}

/// Draws a thing's sheets or its cut-out surface in ink, once for each way that it is shifted.
void draw_shifted(Gpu& gpu, const RenderView& view, Program& program, const Thing& thing) {
    // The depth bias must exceed both the shift and the bias of any ground under the thing.
    constexpr float bias_widths = 3.6f;
    constexpr float thin_pixels = 2.5f;
    const float width = view.ink_pixels();
    const bool shows_backs = thing.mesh->is_two_sided && !has_alpha(thing);
    apply({.cull = shows_backs ? Cull::none : Cull::back,
           .slope_bias = bias_widths * width,
           .constant_bias = 16});
    program.set("colour", view.look->ink);
    program.set("model_to_clip", view.view_projection * thing.transform);
    for (const vec2 shift : circle_points({}, width, width < thin_pixels ? 4 : 8)) {
        program.set("shift", 2.0f * shift / view.area.size);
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

void draw_ink(Gpu& gpu, const RenderView& view) {
    draw_pushed_hulls(gpu, view);
    HullPrograms programs(gpu, *view.scene, {"SHIFTED"});
    for (const RenderView::Visible& item : view.visible) {
        const Thing& thing = *item.thing;
        if (has_alpha(thing) ? !is_pane(thing) : !thing.mesh->hull.sheets.empty()) {
            draw_shifted(gpu, view, programs.use_for(thing), thing);
        }
    }
}

void draw_rims(Gpu& gpu, const RenderView& view) {
    constexpr float faintest = 0.05f;
    HullPrograms programs(gpu, *view.scene, {"SHIFTED"});
    for (const RenderView::Visible& item : std::views::reverse(view.visible)) {
        const Thing& thing = *item.thing;
        if (is_pane(thing)) {
            // The pane first takes its place in the depth buffer, where it hides the ink behind it.
            Program& program = programs.use_for(thing, faintest);
            apply({.blend = Blend::premultiplied});
            program.set("colour", Colour{});
            program.set("model_to_clip", view.view_projection * thing.transform);
            program.set("shift", vec2{});
            gpu.draw_surface(thing.mesh, thing.transform);
            draw_shifted(gpu, view, program, thing);
        }
    }
}

void draw_silhouettes(Gpu& gpu, const RenderView& view, StencilTag tag) {
    HullPrograms programs(gpu, *view.scene);
    apply({.depth = tag == StencilTag::scenery ? Depth::only_hidden : Depth::ignore,
           .blend = Blend::premultiplied,
           .stencil = Stencil::consume,
           .tag = tag});
    for (const RenderView::Visible& item : view.visible) {
        const Thing& thing = *item.thing;
        if (thing.silhouette.alpha > 0) {
            Program& program = programs.use_for(thing);
            program.set("model_to_clip", view.view_projection * thing.transform);
            program.set("colour", thing.silhouette);
            draw_shape(gpu, thing);
        }
    }
}

} // namespace benday
