#include "benday/render/internal/coating.hpp"

namespace benday {
namespace {

// Unit 0 is the shadow map's.
constexpr int colour_unit = 1;
constexpr int normal_unit = 2;
constexpr int paint_unit = 3;
constexpr int baked_unit = 4;

bool shows_lightmap(const Look& look, const Thing& thing) {
    return look.lightmap && thing.lightmap != nullptr;
}

void set_snow(Program& program, const Snow& snow) {
    program.set("snow_cover", snow.cover);
    program.set("snow_colour", snow.colour);
    program.set("snow_edge", snow.edge);
    program.set("snow_patch_metres", snow.patch_metres);
    program.set("snow_cleared_below", snow.cleared_below);
}

void set_wet_paint(Program& program, const Shot& shot) {
    const WetPaint& paint = shot.look->wet_paint;
    const vec3 toward_eye = glm::normalize(shot.camera.eye - shot.camera.target);
    program.set("first_colour", paint.colours[0]);
    program.set("second_colour", paint.colours[1]);
    program.set("blobs_per_metre", 1 / paint.blob_metres);
    program.set("raggedness", paint.raggedness);
    program.set("sheen", paint.sheen);
    program.set("toward_glint", direction_of(on_ground(toward_eye + shot.toward_light())));
}

void set_maps(Gpu& gpu, Program& program, const Thing& thing) {
    const Bounds& bounds = thing.mesh->bounds;
    program.set("map_corner", on_ground(bounds.low));
    program.set("map_size", on_ground(bounds.high - bounds.low));
    program.set_texture("colour_map", colour_unit, gpu.texture_of(thing.maps->colour));
    program.set_texture("normal_map", normal_unit, gpu.texture_of(thing.maps->normal));
}

} // namespace

Coating Coating::of(const Scene& scene, const Thing& thing) {
    const Look& look = scene.look;
    const bool has_uvs = !thing.mesh->uvs.empty();
    const bool is_occluded = look.ambient_occlusion && thing.occlusion != nullptr;
    return {.shaping = Shaping::of(scene, thing),
            .maps = look.maps && thing.maps != nullptr,
            .snow = look.snow && look.snowfall.cover > 0 && thing.gathers_snow,
            .gradient = look.height_gradient && thing.has_gradient,
            .wet = has_uvs && look.paint && thing.paint != nullptr,
            .baked = has_uvs && (shows_lightmap(look, thing) || is_occluded)};
}

ShaderVariant Coating::variant() const {
    ShaderVariant variant{.name = "surface"};
    if (gradient || wet || baked) {
        variant.name = "setting";
    } else if (shaping.is_limber()) {
        variant.name = "limber";
    }
    variant.add_if(snow, "SNOW");
    variant.add_if(maps, "MAPS");
    variant.add_if(gradient, "GRADIENT");
    variant.add_if(wet, "WET");
    variant.add_if(baked, "BAKED");
    shaping.add_keywords(variant);
    return variant;
}

void Coating::set_shared(Program& program, const Shot& shot) const {
    const Look& look = *shot.look;
    if (snow) {
        set_snow(program, look.snowfall);
    }
    if (gradient) {
        const Gradient& tints = look.gradient;
        program.set("gradient_span", vec2{tints.low, 1 / std::max(tints.high - tints.low, 1e-3f)});
        program.set("gradient_low", tints.at_low);
        program.set("gradient_high", tints.at_high);
    }
    if (wet) {
        set_wet_paint(program, shot);
    }
    if (baked) {
        const BakedLight& light = look.baked_light;
        program.set("baked_edges", vec2{light.shade_below, light.half_below});
        program.set("baked_tint", light.tint);
    }
}

void Coating::set_own(Gpu& gpu, Program& program, const Scene& scene, const Thing& thing) const {
    const Look& look = scene.look;
    shaping.set(gpu, program, scene, thing);
    if (maps) {
        set_maps(gpu, program, thing);
    }
    if (wet) {
        program.set_texture("paint_map", paint_unit, gpu.texture_of(thing.paint));
    }
    if (baked) {
        const bool is_lit = shows_lightmap(look, thing);
        const GLuint map = gpu.texture_of(is_lit ? thing.lightmap : thing.occlusion);
        program.set_texture("baked_map", baked_unit, map);
        program.set("per_open_light", is_lit ? 1.0f / look.baked_light.sky : vec3{1});
    }
}

} // namespace benday
