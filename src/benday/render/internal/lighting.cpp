#include "benday/render/internal/lighting.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

bool is_gloomy(const Look& look) {
    return look.rain && look.rainfall.drops > 0;
}

/// Dots, grain and posterising are switched off by numbers that hide them. They are nearly always
/// on, and a keyword for each would make eight times the variants.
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

void set_sun(Program& program, const RenderView& view) {
    const Look& look = *view.look;
    program.set("toward_sun", view.toward_light());
    const glm::vec4 gloom{look.rainfall.gloom, look.rainfall.greying};
    program.set("gloom", is_gloomy(look) ? gloom : glm::vec4{1, 1, 1, 0});
}

void set_lamp(Program& program, const Look& look) {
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
void set_flash(Program& program, const RenderView& view) {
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

/// The ground is too wide for one pin, so its dots are projected onto it along the camera's axis,
/// at the size that they have on the screen `RenderView::dot_distance` away.
mat4 world_to_dots(const RenderView& view) {
    const Camera& camera = view.camera;
    float metres = camera.orthographic_height;
    if (metres == 0) {
        metres = 2 * view.dot_distance() * std::tan(glm::radians(camera.field_of_view) / 2);
    }
    const float cells = view.look->dot_cells * view.area.size.y / view.target_lines;
    return glm::scale(mat4{1}, vec3{cells / metres}) * mat4{glm::mat3{camera.view()}};
}

/// What players must find, which is what has a silhouette, keeps most of its colour in the gloom.
float exposure_to_gloom(const Thing& thing) {
    constexpr float sheltered = 0.3f;
    if (thing.surface == Surface::glowing) {
        return 0;
    }
    return thing.silhouette.alpha > 0 ? sheltered : 1;
}

} // namespace

Program& use_lit_program(Gpu& gpu, const RenderView& view, ShaderVariant variant,
                         const std::optional<ShadowMap>& shadows, bool is_level) {
    const Look& look = *view.look;
    variant.add_if(shadows.has_value(), "SHADOWS");
    variant.add_if(look.flash || look.lamp.reach > 0, "LAMP");
    variant.add_if(view.is_dusk(), "DUSK");
    specialise_print(variant, look);
    specialise_bands(variant, look);
    Program& program = gpu.use(variant);
    program.set("view_projection", view.view_projection);
    program.set("cells_per_pixel", look.dot_cells / view.target_lines);
    program.set("view_pixels", view.area.size);
    set_sun(program, view);
    if (look.flash) {
        set_flash(program, view);
    } else if (look.lamp.reach > 0) {
        set_lamp(program, look);
    }
    if (is_level) {
        program.set("world_to_dots", world_to_dots(view));
    }
    if (shadows) {
        program.set_texture("shadow_map", 0, shadows->texture);
        set_sampling(is_level || shadows->filters_solids ? GL_LINEAR : GL_NEAREST);
        program.set("world_to_shadow", shadows->from_world);
        program.set("shadow_texel", shadows->texel_metres);
    }
    return program;
}

void draw_lit_thing(Gpu& gpu, const RenderView& view, Program& program, const Thing& thing) {
    program.set("model", thing.transform);
    program.set("normal_matrix", glm::inverseTranspose(glm::mat3{thing.transform}));
    program.set("flash", thing.flash);
    const bool is_unlit =
        thing.surface == Surface::glowing || (thing.optics && thing.optics->is_unlit);
    program.set("glow", is_unlit ? 1.0f : 0.0f);
    if (is_gloomy(*view.look)) {
        program.set("exposure", exposure_to_gloom(thing));
    }
    gpu.draw_surface(thing.mesh, thing.transform, Order::last_first);
}

DrawState level_state(const RenderView& view) {
    // Edge ink would take more than this for a step. It is enough to keep blobs on top.
    constexpr float slightly = 0.1f;
    const bool has_outline = view.look->outline || !view.is_dusk();
    return {.stencil = surface_stencil(view),
            .tag = StencilTag::nothing,
            .slope_bias = has_outline ? 2 * view.ink_pixels() : slightly};
}

Stencil surface_stencil(const RenderView& view) {
    const bool has_silhouettes =
        std::ranges::any_of(view.visible, [](const RenderView::Visible& item) {
            return item.thing->silhouette.alpha > 0;
        });
    return has_silhouettes ? Stencil::mark : Stencil::ignore;
}

} // namespace benday
