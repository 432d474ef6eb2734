// The passes that draw a line round a thing's shape: its ink and its silhouette.

#include "benday/geometry/mesh_builder.hpp"
#include "benday/render/passes/lighting.hpp"
#include "benday/render/passes/passes.hpp"
#include "benday/render/passes/shapes.hpp"

#include <algorithm>
#include <ranges>

namespace benday {
namespace {

/// The ground has a depth bias of the outlines' width. So that a thin slab of it is not filled by
/// its own underside, its outline gets a further bias for any width over the usual.
float ground_ink_bias(const RenderView& view) {
    return 4 * std::max(view.ink_pixels() - view.scaled_pixels(Look{}.ink_width), 0.0f);
}

/// The inside of a two-sided mesh lies where its hull does, and must win if it can be seen.
bool shows_inside(const RenderView& view, const Drawable& item) {
    const Mesh& mesh = *item.thing->mesh;
    const float margin = 2 * view.camera.nearest;
    const vec3 nearest = glm::clamp(view.camera.eye, item.bounds.low, item.bounds.high);
    return mesh.is_two_sided &&
           (!mesh.hull.is_closed || glm::distance(nearest, view.camera.eye) < margin);
}

bool is_pane(const Thing& thing) {
    return is_blended(thing) && !is_textured(thing);
}

/// Whether it has faces that no hull can outline.
bool has_flat_parts(const Drawable& item) {
    return item.material.cut_out || !item.thing->mesh->hull.sheets.empty();
}

bool has_pushed_hull(const Drawable& item) {
    return !item.material.cut_out && !item.thing->mesh->hull.indices.empty();
}

/// Draws hulls pushed out by so many pixels, with a PUSHED pipeline applied. It leaves out solids
/// whose surface covers fewer than `least_pixels`.
void draw_pushed(Gpu& gpu, const RenderView& view, DrawableSpan packet, Cull cull, float pixels,
                 float least_pixels) {
    const Program& program = gpu.device.program();
    program.set("push_size", 2 * pixels / view.area.size);
    program.set("world_to_view", glm::mat3{view.camera.view()});
    Selection selection = view.selection(MeshPart::hull, cull);
    // The push can turn a face that is seen nearly edge on.
    selection.slack = 0.1f;
    selection.least_area = view.square_metres_in(least_pixels);
    gpu.batcher.draw(packet, selection);
}

/// Draws sheets or cut-out surfaces once for each way that they are shifted by so many pixels, with
/// a SHIFTED pipeline applied.
void draw_shifted(Gpu& gpu, const RenderView& view, DrawableSpan packet, Cull cull, float pixels) {
    constexpr float thin_pixels = 2.5f;
    const MeshPart part = packet.front()->material.cut_out ? MeshPart::surface : MeshPart::sheets;
    for (const vec2 shift : circle_points({}, pixels, pixels < thin_pixels ? 4 : 8)) {
        gpu.device.program().set("shift", 2.0f * shift / view.area.size);
        gpu.batcher.draw(packet, view.selection(part, cull));
    }
}

struct InkKey {
    ShapeKey shape;
    bool fades = false;
    DrawState state;

    auto operator<=>(const InkKey&) const = default;
};

void use_ink(Gpu& gpu, const RenderView& view, const InkKey& key, const char* way,
             const Thing& first, float blended_cutoff = solid_alpha) {
    const Program& program =
        use_in_air(gpu, view, key.shape.variant({way, "INK"}), key.state, key.fades);
    key.shape.bind(gpu, view, first, blended_cutoff);
    program.set("ink", view.look->ink);
    program.set("marks_ink", view.marks_ink ? 1.0f : 0.0f);
}

InkKey pushed_ink_of(const RenderView& view, const Drawable& item) {
    const float bias = (shows_inside(view, item) ? 2 * view.ink_pixels() : 0) +
                       (item.thing->surface == Surface::ground ? ground_ink_bias(view) : 0);
    return {ShapeKey::of(item),
            view.fades(item.bounds),
            {.cull = Cull::front, .slope_bias = bias, .constant_bias = bias > 0 ? 16.0f : 0.0f}};
}

InkKey shifted_ink_of(const RenderView& view, const Drawable& item) {
    // The depth bias must exceed both the shift and the bias of any ground under the thing.
    constexpr float bias_widths = 3.6f;
    const bool shows_backs = item.thing->mesh->is_two_sided && !item.material.cut_out;
    return {ShapeKey::of(item),
            view.fades(item.bounds),
            {.cull = shows_backs ? Cull::none : Cull::back,
             .slope_bias = bias_widths * view.ink_pixels(),
             .constant_bias = 16}};
}

} // namespace

void draw_ink(Gpu& gpu, const RenderView& view, DrawableSpan items) {
    // Ink would swallow a solid with no more surface than a cube of this side, at 720 lines.
    const float tiny_side = view.scaled_pixels(2.5f);
    if (!view.look->outline) {
        return;
    }
    for_each_packet(
        those_of(items, has_pushed_hull),
        [&](const Drawable& item) { return pushed_ink_of(view, item); },
        [&](const InkKey& key, DrawableSpan packet) {
            use_ink(gpu, view, key, "PUSHED", *packet.front()->thing);
            draw_pushed(gpu, view, packet, key.state.cull, view.ink_pixels(),
                        6 * tiny_side * tiny_side);
        });
    for_each_packet(
        those_of(
            items,
            [](const Drawable& item) { return has_flat_parts(item) && !is_pane(*item.thing); }),
        [&](const Drawable& item) { return shifted_ink_of(view, item); },
        [&](const InkKey& key, DrawableSpan packet) {
            use_ink(gpu, view, key, "SHIFTED", *packet.front()->thing);
            draw_shifted(gpu, view, packet, key.state.cull, view.ink_pixels());
        });
}

void draw_pane_ink(Gpu& gpu, const RenderView& view) {
    constexpr float faintest = 0.05f;
    for (const Drawable* const& item : std::views::reverse(view.visible)) {
        if (!view.look->outline || !is_pane(*item->thing)) {
            continue;
        }
        // The pane first takes its place in the depth buffer, where it hides the ink behind it.
        const InkKey key = shifted_ink_of(view, *item);
        gpu.programs.use(key.shape.variant(), {.blend = Blend::no_colour});
        key.shape.bind(gpu, view, *item->thing, faintest);
        key.shape.draw(gpu, {&item, 1}, view.selection(MeshPart::surface, Cull::back));

        use_ink(gpu, view, key, "SHIFTED", *item->thing, faintest);
        draw_shifted(gpu, view, {&item, 1}, key.state.cull, view.ink_pixels());
    }
}

void draw_silhouettes(Gpu& gpu, const RenderView& view) {
    if (!view.look->see_through) {
        return;
    }
    const float width = std::max(view.scaled_pixels(3), 1.0f);
    const Drawables bodies = those_of(
        view.visible, [](const Drawable& item) { return item.thing->silhouette.alpha > 0; });

    // The bodies are marked in the stencil, which leaves only a line of their widened shapes.
    for_each_packet(bodies, ShapeKey::of, [&](const ShapeKey& shape, DrawableSpan packet) {
        gpu.programs.use(shape.variant(), {.depth = Depth::ignore,
                                           .blend = Blend::no_colour,
                                           .stencil = Stencil::mark,
                                           .tag = StencilTag::body});
        shape.bind(gpu, view, *packet.front()->thing);
        shape.draw(gpu, packet, view.selection(MeshPart::hull, Cull::back));
    });
    const auto use = [&](const ShapeKey& shape, const char* way, DrawableSpan packet) {
        gpu.programs.use(shape.variant({way, "SILHOUETTE"}), {.depth = Depth::only_hidden,
                                                              .blend = Blend::premultiplied,
                                                              .stencil = Stencil::claim,
                                                              .tag = StencilTag::body});
        shape.bind(gpu, view, *packet.front()->thing);
    };
    for_each_packet(those_of(bodies, has_pushed_hull), ShapeKey::of,
                    [&](const ShapeKey& shape, DrawableSpan packet) {
                        use(shape, "PUSHED", packet);
                        draw_pushed(gpu, view, packet, Cull::back, width, 0);
                    });
    for_each_packet(those_of(bodies, has_flat_parts), ShapeKey::of,
                    [&](const ShapeKey& shape, DrawableSpan packet) {
                        use(shape, "SHIFTED", packet);
                        draw_shifted(gpu, view, packet, Cull::back, width);
                    });
}

} // namespace benday
