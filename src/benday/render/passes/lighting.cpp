#include "benday/render/passes/lighting.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// The uniform block of view.glsl, in std140 layout.
struct ViewBlock {
    mat4 view_projection{1};
    mat4 world_to_shadow{1};
    mat4 world_to_dots{1};
    vec3 eye{};
    float near_plane = 0;
    vec3 toward_sun{};
    float shadow_texel = 0;
    vec3 shadow_disc{};
    float cells_per_pixel = 0;
    vec3 moonlight{1};
    float night = 0;
    vec3 haze_colour{};
    float haze_density = 0;
    vec3 toward_rim{};
    float seconds = 0;
    glm::vec4 gloom{1, 1, 1, 0};
    vec2 pixels{};
    vec2 vanishing{};
};

/// The ground is too wide for one pin, so its dots are projected onto it along the camera's axis,
/// at the size that they have on the screen `Look::dot_distance` away.
mat4 world_to_dots(const RenderView& view) {
    constexpr float usual_metres = 52;
    const Camera& camera = view.camera;
    const float given = view.look->dot_distance;
    float metres = camera.orthographic_height;
    if (metres == 0) {
        metres = 2 * (given > 0 ? given : usual_metres * view.camera_scale()) *
                 std::tan(glm::radians(camera.field_of_view) / 2);
    }
    const float cells = view.look->dot_cells * view.area.size.y / view.target_lines;
    return glm::scale(mat4{1}, vec3{cells / metres}) * mat4{glm::mat3{camera.view()}};
}

/// Square to the camera's axis: a little upward, and to the side that the sun is not on.
vec3 toward_rim(const RenderView& view) {
    const glm::mat3 to_view{view.camera.view()};
    const float side = -glm::clamp(4 * (to_view * view.toward_light()).x, -1.0f, 1.0f);
    return glm::normalize(vec3{side, 0.45f, 0}) * to_view;
}

/// Dots, grain and posterising share one keyword, and are switched off singly by numbers that hide
/// them.
void specialise_print(ShaderVariant& variant, const Look& look) {
    constexpr float no_dots = -1000;
    constexpr int countless_levels = 1 << 16;
    const int levels = look.posterize ? look.levels : countless_levels;
    variant.specialise("dot_radius", look.halftone ? look.dot_radius : no_dots);
    variant.specialise("grain", look.dither ? look.grain : 0);
    variant.specialise("level_steps", static_cast<float>(levels - 1));
}

void specialise_bands(ShaderVariant& variant, const Look& look) {
    variant.specialise("band_edges", vec2{look.shade_below, look.full_light_above});
    variant.specialise("half_light", look.half_light);
    variant.specialise("shade", look.shade);
    variant.specialise("dot_shade", look.dot_shade);
}

void set_lamp(const Program& program, const Look& look) {
    const Lamp& lamp = look.lamp;
    program.set("lamp_at", lamp.at);
    program.set("lamp_span", vec2{0, lamp.reach});
    program.set("lamp_beam", vec3{0});
    program.set("lamp_cone", vec2{-2, -1});
    program.set("lamp_light", lamp.light);
    program.set("lamp_glare", lamp.glare);
    program.set("lamp_elsewhere", lamp.elsewhere);
    program.set("lamp_dotting", look.halftone ? 1.0f : 0.0f);
}

/// The flash is a lamp at the eye, whose beam fades out just beyond the picture's corners.
void set_flash(const Program& program, const RenderView& view) {
    const Flashbulb& bulb = view.look->flashbulb;
    const Camera& camera = view.camera;
    const float to_target = glm::distance(camera.eye, camera.target);
    const float diagonal = glm::length(view.area.size) / view.area.size.y;
    const float to_corner = std::atan(diagonal * std::tan(glm::radians(camera.field_of_view) / 2));
    program.set("lamp_at", camera.eye);
    program.set("lamp_span", vec2{bulb.full_within, bulb.reach} * to_target);
    program.set("lamp_beam", (camera.target - camera.eye) / to_target);
    program.set("lamp_cone", vec2{std::cos(1.15f * to_corner), std::cos(0.2f * to_corner)});
    program.set("lamp_light", bulb.light);
    program.set("lamp_glare", bulb.glare);
    program.set("lamp_elsewhere", bulb.room);
    program.set("lamp_dotting", 0.0f);
}

} // namespace

void bind_view(Gpu& gpu, const RenderView& view) {
    const Look& look = *view.look;
    ViewBlock block{.view_projection = view.view_projection,
                    .world_to_dots = world_to_dots(view),
                    .eye = view.camera.eye,
                    .near_plane = view.camera.nearest,
                    .toward_sun = view.toward_light(),
                    .cells_per_pixel = look.dot_cells / view.target_lines,
                    .moonlight = moonlight_of(look),
                    .night = night_of(look),
                    .haze_colour = vec3{to_vector(look.air.colour)} * moonlight_of(look),
                    .haze_density = look.haze ? look.air.density : 0,
                    .toward_rim = toward_rim(view),
                    .seconds = view.scene->seconds,
                    .pixels = view.area.size,
                    .vanishing = view.vanishing()};
    if (view.shadows) {
        block.world_to_shadow = view.shadows->from_world;
        block.shadow_texel = view.shadows->texel_metres;
        block.shadow_disc = view.shadows->disc;
    }
    if (look.rain && look.rainfall.drops > 0) {
        block.gloom = {look.rainfall.gloom, look.rainfall.greying};
    }
    gpu.view_block.fill(std::as_bytes(std::span(&block, 1)), Usage::every_draw);
    Device::bind(UniformBlock::view, gpu.view_block);
}

Program& use_in_air(Gpu& gpu, const RenderView& view, ShaderVariant variant, DrawState state,
                    bool fades) {
    const Look& look = *view.look;
    if (look.haze && look.air.density > 0) {
        variant.keywords.emplace_back("HAZE");
        variant.add_if(look.air.patchiness > 0 || look.air.ceiling > 0, "MIST");
        variant.specialise("haze_starts", look.air.starts);
        variant.specialise("haze_thinning", look.air.ceiling > 0 ? 1 / look.air.ceiling : 0);
        variant.specialise("haze_patchiness", look.air.patchiness);
    }
    const Colour tint = look.shadow_tint ? look.grade.shadow_tint : Colour{};
    const float saturation = look.saturation ? look.grade.saturation : 1;
    if (tint.alpha > 0 || saturation != 1) {
        variant.keywords.emplace_back("GRADED");
        variant.specialise("shadow_tint", tint);
        variant.specialise("saturation", saturation);
    }
    variant.add_if(fades, "FADES");
    if (fades && state.blend == Blend::none) {
        state.blend = Blend::premultiplied;
    }
    return gpu.programs.use(variant, state);
}

Whereabouts Whereabouts::of(const RenderView& view, const Bounds& bounds) {
    return {.fades = view.fades(bounds), .is_clear_of_shadows = !view.may_be_shadowed(bounds)};
}

bool specialise_night(ShaderVariant& variant, const RenderView& view) {
    const bool is_night = view.light_grid != nullptr || night_of(*view.look) > 0;
    variant.add_if(is_night, "NIGHT");
    variant.add_if(view.light_grid != nullptr, "LIGHTS");
    return is_night;
}

Program& use_lit(Gpu& gpu, const RenderView& view, ShaderVariant variant, const DrawState& state,
                 Whereabouts where, bool is_level) {
    const Look& look = *view.look;
    const bool is_shadowed = view.shadows && !where.is_clear_of_shadows;
    const bool is_printed = look.halftone || look.dither || look.posterize;
    variant.add_if(is_shadowed, "SHADOWS");
    variant.add_if(is_shadowed && look.shadows_look_ahead, "SHADOW_DISC");
    variant.add_if(look.flash || look.lamp.reach > 0, "LAMP");
    const bool is_night = specialise_night(variant, view);
    variant.add_if(is_printed, "PRINTED");
    variant.add_if(look.halftone && (is_night || (look.haze && look.air.density > 0)),
                   "DOTTED_BANDS");
    specialise_print(variant, look);
    specialise_bands(variant, look);
    Program& program = use_in_air(gpu, view, std::move(variant), state, where.fades);
    if (look.flash) {
        set_flash(program, view);
    } else if (look.lamp.reach > 0) {
        set_lamp(program, look);
    }
    if (view.light_grid) {
        gpu.device.bind("light_grid", *view.light_grid);
    }
    if (view.shadows) {
        Sampling sampling = is_level || view.shadows->filters_solids ? smooth_sampling : Sampling{};
        sampling.compares = true;
        gpu.device.bind("shadow_map", *view.shadows->texture, sampling);
    }
    return program;
}

DrawState level_state(const RenderView& view) {
    // Edge ink would take more than this for a step. It is enough to keep blobs on top.
    constexpr float slightly = 0.1f;
    const bool is_set_back = view.look->outline || view.look->edges.width <= 0;
    return {.slope_bias = is_set_back ? 2 * view.ink_pixels() : slightly};
}

bool has_edge_ink(const Look& look) {
    return look.edge_ink && look.edges.width > 0;
}

} // namespace benday
