#include "benday/render/passes/edge_pass.hpp"

#include "benday/render/passes/lighting.hpp"
#include "benday/render/passes/passes.hpp"
#include "benday/render/passes/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// Worked out in doubles, since the inverse of a projection loses much of a float's precision.
mat4 clip_to_view(const RenderView& view) {
    Camera at_origin = view.camera;
    at_origin.eye = {0, 0, 0};
    at_origin.target = {0, 0, -1};
    at_origin.up = {0, 1, 0};
    return glm::inverse(glm::dmat4{at_origin.view_projection(view.aspect)});
}

void draw_depth_of_things(Gpu& gpu, const RenderView& view) {
    const auto key_of = [&](const Drawable& item) {
        const Role role = role_of(*view.look, *item.thing);
        return std::pair(ShapeKey::of(item), role == Role::ground || role == Role::water);
    };
    for_each_packet(view.visible, key_of, [&](const auto& key, DrawableSpan packet) {
        const auto& [shape, is_level] = key;
        gpu.programs.use(shape.variant(), is_level ? level_state(view) : DrawState{});
        shape.bind(gpu, view, *packet.front()->thing);
        gpu.batcher.draw(packet, view.selection(MeshPart::surface, Cull::back));
    });
}

/// `pixels` is the view's part of the depth, which has `fineness` texels to a pixel each way.
void draw_edges(Gpu& gpu, const RenderView& view, const GpuTexture& depth, const PixelRect& pixels,
                int fineness) {
    const EdgeInk& edges = view.look->edges;
    // A line is a whole number of pixels wide. One that should be thinner is drawn fainter.
    const float width = view.scaled_pixels(edges.width);
    const float reach = std::max(std::round(width), 1.0f) * static_cast<float>(fineness);
    const glm::vec4 ink = to_vector(edges.colour);

    ShaderVariant variant{.name = "edge"};
    variant.add_if(edges.follows_normals, "CREASES");
    variant.add_if(fineness > 1, "SUPERSAMPLED");
    // Fetches are most of what the pass costs a software renderer. Its derivatives are exact for
    // each pixel and can stand in for two of them, which a graphics card's need not be.
    variant.add_if(reach == 1 && gpu.device.capabilities().is_software, "SHARED_DEPTHS");
    variant.specialise("ink", vec3{ink});
    variant.specialise("least_step", edges.least_step);
    variant.specialise("haze_starts", view.look->air.starts);
    const Program& program = gpu.programs.use(variant, overlaying);

    const mat4 to_view = clip_to_view(view);
    gpu.device.bind("depths", depth);
    program.set("clip_to_view", to_view);
    program.set("line", vec2{reach, ink.a * std::min(width, 1.0f)});
    program.set("depths_size", vec2{depth.size()});
    program.set("viewport", glm::vec4{pixels.corner, pixels.corner + pixels.size - 1});
    program.set("per_column", to_view[0] * (2.0f / pixels.size.x));
    program.set("per_row", to_view[1] * (2.0f / pixels.size.y));
    gpu.device.draw_quads(1);
}

} // namespace

void EdgePass::draw(Gpu& gpu, const RenderView& view, Target& target,
                    const std::function<void()>& draw_scattered) {
    constexpr int most_lines_doubled = 1200;
    const TargetFormat& format = target.format();
    if (format.samples == 0) {
        target.bind_colour(view.area);
        draw_edges(gpu, view, target.depth(), target.pixels_of(view.area), 1);
    } else {
        const int fineness = format.size.y <= most_lines_doubled ? 2 : 1;
        Target& depth = keep_target(depth_, gpu.device, {format.size * fineness, Planes::depth});
        const vec2 corner = glm::round(view.area.corner) * static_cast<float>(fineness);
        const Rect area{corner, target.pixels_of(view.area).size * fineness};
        depth.bind(area);
        gpu.device.clear_depth();
        draw_depth_of_things(gpu, view);
        draw_scattered();

        target.bind(view.area);
        draw_edges(gpu, view, depth.depth(), depth.pixels_of(area), fineness);
    }
    target.bind(view.area);
}

void EdgePass::release() {
    depth_.reset();
}

} // namespace benday
