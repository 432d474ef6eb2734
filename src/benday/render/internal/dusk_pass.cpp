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
void set_edges(Program& program, const Shot& shot, const Pixels& pixels, const mat4& to_view) {
    const EdgeInk& edges = shot.look->edges;
    const float width = shot.scaled_pixels(edges.width);
    glm::vec4 ink = to_vector(edges.colour);
    ink.a *= std::min(width, 1.0f);
    program.set("ink", ink);
    program.set("edge_reach", edge_reach(shot));
    program.set("least_step", edges.least_step);
    program.set("last_pixels", glm::vec4{pixels.corner, pixels.corner + pixels.size - 1});
    program.set("per_column", to_view[0] * (2.0f / pixels.size.x));
    program.set("per_row", to_view[1] * (2.0f / pixels.size.y));
}

void set_haze(Program& program, const Shot& shot) {
    constexpr vec2 never{1e9f, 2e9f};
    constexpr float fading_from = 0.8f;
    const Look& look = *shot.look;
    const Haze& air = look.air;
    const float gone = std::min(air.whole_at, shot.camera.farthest);
    program.set("haze_colour", air.colour);
    program.set("haze_density", look.haze ? air.density : 0);
    program.set("haze_starts", air.starts);
    program.set("vanishing", look.haze && gone > 0 ? vec2{fading_from * gone, gone} : never);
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
    Program& program = gpu.use(variant);

    const mat4 to_view = clip_to_view(shot);
    program.set_texture("draft_colour", 1, draft.colour(), draft.texture_kind());
    program.set_texture("draft_depth", 2, draft.depth(), draft.texture_kind());
    program.set("clip_to_view", to_view);
    program.set("per_depth", 2.0f * to_view[2]);
    if (has_edges) {
        set_edges(program, shot, draft.pixels_of(shot.area), to_view);
    }
    set_haze(program, shot);

    // The depth test skips open sky. With several samples it would fade the skyline's rim twice.
    apply({.depth = draft.is_multisampled() ? Depth::ignore : Depth::only_hidden,
           .cull = Cull::none,
           .blend = Blend::premultiplied});
    gpu.draw_quads(1);
}

} // namespace benday
