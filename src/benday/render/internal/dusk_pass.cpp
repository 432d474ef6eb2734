#include "benday/render/internal/passes.hpp"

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

float edge_reach(const RenderView& view) {
    return std::max(std::round(view.scaled_pixels(view.look->edges.width)), 1.0f);
}

/// Fetches are most of what the pass costs a software renderer. Its derivatives are exact for each
/// pixel and can stand in for two of them, which a graphics card's need not be.
bool can_share_depths(const RenderView& view, const Target& input) {
    return edge_reach(view) == 1 && !input.is_multisampled() && is_software_renderer();
}

/// A line is a whole number of pixels wide. One that should be thinner is drawn fainter.
void specialise_edges(ShaderVariant& variant, const RenderView& view) {
    const EdgeInk& edges = view.look->edges;
    const glm::vec4 ink = to_vector(edges.colour);
    variant.specialise("ink", vec3{ink});
    variant.specialise("ink_opacity", ink.a * std::min(view.scaled_pixels(edges.width), 1.0f));
    variant.specialise("edge_reach", edge_reach(view));
    variant.specialise("least_step", edges.least_step);
}

void specialise_haze(ShaderVariant& variant, const Look& look) {
    variant.specialise("haze_colour", look.air.colour);
    variant.specialise("haze_density", look.haze ? look.air.density : 0);
    variant.specialise("haze_starts", look.air.starts);
}

/// Metres at which things start to fade into the sky, and one over how far that takes.
vec2 vanishing(const RenderView& view) {
    constexpr float fading_share = 0.2f;
    const float gone = std::min(view.look->air.whole_at, view.camera.farthest);
    if (!view.look->haze || gone <= 0) {
        return {};
    }
    return {(1 - fading_share) * gone, 1 / (fading_share * gone)};
}

void specialise_grade(ShaderVariant& variant, const Look& look) {
    variant.specialise("shadow_tint", look.shadow_tint ? look.grade.shadow_tint : Colour{});
    variant.specialise("saturation", look.saturation ? look.grade.saturation : 1);
}

} // namespace

void draw_dusk(Gpu& gpu, const RenderView& view, const Target& input) {
    const Look& look = *view.look;
    const bool has_edges = look.edge_ink && look.edges.width > 0;
    ShaderVariant variant{.name = "dusk"};
    variant.add_if(has_edges, "EDGES");
    variant.add_if(has_edges && look.edges.follows_normals, "CREASES");
    variant.add_if(has_edges && can_share_depths(view, input), "SHARED_DEPTHS");
    variant.add_if(input.is_multisampled(), "MULTISAMPLED");
    specialise_grade(variant, look);
    specialise_haze(variant, look);
    specialise_edges(variant, view);
    Program& program = gpu.use(variant);

    const mat4 to_view = clip_to_view(view);
    program.set_texture("input_colour", 1, input.colour(), input.texture_kind());
    program.set_texture("input_depth", 2, input.depth(), input.texture_kind());
    program.set("clip_to_view", to_view);
    program.set("vanishing_span", vanishing(view));
    program.set("input_size", vec2{input.size()});
    const PixelRect pixels = input.pixels_of(view.area);
    program.set("viewport", glm::vec4{pixels.corner, pixels.corner + pixels.size - 1});
    program.set("per_column", to_view[0] * (2.0f / pixels.size.x));
    program.set("per_row", to_view[1] * (2.0f / pixels.size.y));

    // The depth test skips open sky. With several samples it would fade the skyline's rim twice.
    apply({.depth = input.is_multisampled() ? Depth::ignore : Depth::only_hidden,
           .cull = Cull::none,
           .blend = Blend::premultiplied});
    gpu.draw_quads(1);
}

} // namespace benday
