#include "benday/render/internal/passes.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

ShaderVariant variant_for(const Look& look, Surface surface, bool has_shadows) {
    ShaderVariant variant{.name = "surface"};
    const auto add_if = [&](bool wanted, const char* keyword) {
        if (wanted) {
            variant.keywords.emplace_back(keyword);
        }
    };
    add_if(surface == Surface::ground, "GROUND");
    add_if(has_shadows, "SHADOWS");
    add_if(look.halftone, "HALFTONE");
    add_if(look.dither, "DITHER");
    add_if(look.posterize, "POSTERIZE");
    return variant;
}

Program& use_surface_program(Gpu& gpu, const Shot& shot, Surface surface,
                             const std::optional<ShadowMap>& shadows) {
    const Look& look = *shot.look;
    Program& program = gpu.use(variant_for(look, surface, shadows.has_value()));
    program.set("view_projection", shot.view_projection);
    program.set("toward_sun", glm::normalize(look.toward_sun));
    program.set("band_edges", vec2{look.shade_below, look.full_light_above});
    program.set("half_light", look.half_light);
    program.set("shade", look.shade);
    program.set("dot_shade", look.dot_shade);
    program.set("dot_radius", look.dot_radius);
    program.set("cells_per_pixel", look.dot_cells / shot.target_lines);
    program.set("grain", look.grain);
    program.set("level_steps", static_cast<float>(look.levels - 1));
    if (shadows) {
        glBindTexture(GL_TEXTURE_2D, shadows->texture);
        set_sampling(surface == Surface::ground || shadows->filters_solids ? GL_LINEAR
                                                                           : GL_NEAREST);
        program.set("world_to_shadow", shadows->from_world);
        program.set("shadow_texel", shadows->texel_metres);
    }
    return program;
}

void draw_thing(Gpu& gpu, Program& program, const Thing& thing) {
    program.set("model", thing.transform);
    program.set("normal_matrix", glm::inverseTranspose(glm::mat3{thing.transform}));
    program.set("flash", thing.flash);
    program.set("glow", thing.surface == Surface::glowing ? 1.0f : 0.0f);
    gpu.draw_surface(thing.mesh, thing.transform, Order::last_first);
}

/// The pixel, counted from the target's bottom left, to which a thing's dots are pinned. Dots are
/// laid out on the screen, so they stay round, yet they travel with the thing.
vec2 dot_origin(const Shot& shot, const Thing& thing) {
    const Bounds& bounds = thing.mesh->bounds;
    const vec3 middle = transform_point(thing.transform, (bounds.low + bounds.high) / 2.0f);
    const glm::vec4 clip = shot.view_projection * glm::vec4{middle, 1};
    return glm::round(vec2{clip} / std::max(clip.w, shot.camera.nearest) * shot.area.size / 2.0f);
}

/// The ground is too wide for one pin, so its dots are projected onto it along the camera's axis,
/// at the size that they have on the screen `Look::dot_distance` away.
mat4 world_to_dots(const Shot& shot) {
    const Camera& camera = shot.camera;
    float metres = camera.orthographic_height;
    if (metres == 0) {
        metres = 2 * shot.look->dot_distance * std::tan(glm::radians(camera.field_of_view) / 2);
    }
    const float cells = shot.look->dot_cells * shot.area.size.y / shot.target_lines;
    return glm::scale(mat4{1}, vec3{cells / metres}) * mat4{glm::mat3{camera.view()}};
}

} // namespace

void draw_solids(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows) {
    Program& program = use_surface_program(gpu, shot, Surface::solid, shadows);
    for (const Cover cover : {Cover::scenery, Cover::nothing}) {
        apply({.stencil = Stencil::mark, .cover = cover});
        for (const Shot::Seen& seen : shot.seen) {
            const Thing& thing = *seen.thing;
            const bool hides_others =
                thing.surface == Surface::solid && thing.silhouette.alpha == 0;
            if (thing.surface != Surface::ground && hides_others == (cover == Cover::scenery)) {
                program.set("dot_origin", dot_origin(shot, thing));
                draw_thing(gpu, program, thing);
            }
        }
    }
}

void draw_ground(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows) {
    Program& program = use_surface_program(gpu, shot, Surface::ground, shadows);
    program.set("world_to_dots", world_to_dots(shot));
    apply(
        {.stencil = Stencil::mark, .cover = Cover::nothing, .yield_pixels = 2 * shot.ink_pixels()});
    for (const Shot::Seen& seen : shot.seen) {
        if (seen.thing->surface == Surface::ground) {
            draw_thing(gpu, program, *seen.thing);
        }
    }
}

} // namespace benday
