#include "benday/render/internal/passes.hpp"

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// Worked out in doubles, since the inverse of a projection loses much of a float's precision.
mat4 clip_to_view(const Shot& shot) {
    Camera at_origin = shot.camera;
    at_origin.eye = {0, 0, 0};
    at_origin.target = {0, 0, -1};
    at_origin.up = {0, 1, 0};
    return glm::inverse(glm::dmat4{at_origin.view_projection(shot.aspect)});
}

float edge_reach(const Shot& shot) {
    return std::max(std::round(shot.scaled_pixels(shot.look->edges.width)), 1.0f);
}

/// Fetches are most of what the pass costs a software renderer. Its derivatives are exact for each
/// pixel and can stand in for two of them, which a graphics card's need not be.
bool can_share_depths(const Shot& shot, const Target& draft) {
    return edge_reach(shot) == 1 && !draft.is_multisampled() && is_software_renderer();
}

/// A line is a whole number of pixels wide. One that should be thinner is drawn fainter.
void fix_edges(ShaderVariant& variant, const Shot& shot) {
    const EdgeInk& edges = shot.look->edges;
    const glm::vec4 ink = to_vector(edges.colour);
    variant.fix("ink", vec3{ink});
    variant.fix("ink_opacity", ink.a * std::min(shot.scaled_pixels(edges.width), 1.0f));
    variant.fix("edge_reach", edge_reach(shot));
    variant.fix("least_step", edges.least_step);
}

void fix_haze(ShaderVariant& variant, const Look& look) {
    variant.fix("haze_colour", look.air.colour);
    variant.fix("haze_density", look.haze ? look.air.density : 0);
    variant.fix("haze_starts", look.air.starts);
}

/// Metres at which things start to fade into the sky, and one over how far that takes.
vec2 vanishing(const Shot& shot) {
    constexpr float fading_share = 0.2f;
    const float gone = std::min(shot.look->air.whole_at, shot.camera.farthest);
    if (!shot.look->haze || gone <= 0) {
        return {};
    }
    return {(1 - fading_share) * gone, 1 / (fading_share * gone)};
}

void fix_grade(ShaderVariant& variant, const Look& look) {
    variant.fix("shadow_tint", look.shadow_tint ? look.grade.shadow_tint : Colour{});
    variant.fix("saturation", look.saturation ? look.grade.saturation : 1);
}

} // namespace

void draw_dusk(Gpu& gpu, const Shot& shot, const Target& draft) {
    const Look& look = *shot.look;
    const bool has_edges = look.edge_ink && look.edges.width > 0;
    ShaderVariant variant{.name = "dusk"};
    variant.add_if(has_edges, "EDGES");
    variant.add_if(has_edges && look.edges.follows_normals, "CREASES");
    variant.add_if(has_edges && can_share_depths(shot, draft), "SHARED_DEPTHS");
    variant.add_if(draft.is_multisampled(), "MULTISAMPLED");
    fix_grade(variant, look);
    fix_haze(variant, look);
    fix_edges(variant, shot);
    Program& program = gpu.use(variant);

    const mat4 to_view = clip_to_view(shot);
    program.set_texture("draft_colour", 1, draft.colour(), draft.texture_kind());
    program.set_texture("draft_depth", 2, draft.depth(), draft.texture_kind());
    program.set("clip_to_view", to_view);
    program.set("vanishing_span", vanishing(shot));
    program.set("draft_size", vec2{draft.size()});
    const Pixels pixels = draft.pixels_of(shot.area);
    program.set("viewport", glm::vec4{pixels.corner, pixels.corner + pixels.size - 1});
    program.set("per_column", to_view[0] * (2.0f / pixels.size.x));
    program.set("per_row", to_view[1] * (2.0f / pixels.size.y));

    // The depth test skips open sky. With several samples it would fade the skyline's rim twice.
    apply({.depth = draft.is_multisampled() ? Depth::ignore : Depth::only_hidden,
           .cull = Cull::none,
           .blend = Blend::premultiplied});
    gpu.draw_quads(1);
}

} // namespace benday
