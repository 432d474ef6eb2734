#include "benday/render/internal/material_key.hpp"

#include "benday/assets/internal/white_image.hpp"

namespace benday {
namespace {

// Unit 0 is the shadow map's.
constexpr int colour_unit = 1;
constexpr int normal_unit = 2;
constexpr int paint_unit = 3;
constexpr int baked_unit = 4;
constexpr int texture_unit = 5;
constexpr int glow_unit = 6;

bool shows_lightmap(const Look& look, const Thing& thing) {
    return look.lightmap && thing.lightmap != nullptr;
}

void specialise_snow(ShaderVariant& variant, const Snow& snow) {
    variant.specialise("snow_colour", snow.colour);
    variant.specialise("snow_edge", snow.edge);
    variant.specialise("snow_patch_metres", snow.patch_metres);
    variant.specialise("snow_cleared_below", snow.cleared_below);
}

void specialise_gradient(ShaderVariant& variant, const Gradient& tints) {
    variant.specialise("gradient_span",
                       vec2{tints.low, 1 / std::max(tints.high - tints.low, 1e-3f)});
    variant.specialise("gradient_low", tints.at_low);
    variant.specialise("gradient_high", tints.at_high);
}

void specialise_wet_paint(ShaderVariant& variant, const WetPaint& paint) {
    variant.specialise("first_colour", paint.colours[0]);
    variant.specialise("second_colour", paint.colours[1]);
    variant.specialise("blobs_per_metre", 1 / paint.blob_metres);
    variant.specialise("raggedness", paint.raggedness);
    variant.specialise("sheen", paint.sheen);
}

void specialise_baked_light(ShaderVariant& variant, const BakedLight& light) {
    variant.specialise("baked_edges", vec2{light.shade_below, light.half_below});
    variant.specialise("baked_tint", light.tint);
}

void set_glow(Gpu& gpu, Program& program, const Optics& optics) {
    static const auto even = std::make_shared<const Texture>(Texture{white_image()});
    program.set("glow_colour", optics.glow);
    program.set_texture("glow_map", glow_unit,
                        gpu.texture_of(optics.glow_texture ? optics.glow_texture : even));
}

GLuint occlusion_of(Gpu& gpu, const Thing& thing) {
    return thing.optics ? gpu.texture_of(thing.occlusion, thing.optics->occlusion_wrap,
                                         thing.optics->is_occlusion_smooth)
                        : gpu.texture_of(thing.occlusion);
}

void set_maps(Gpu& gpu, Program& program, const Thing& thing) {
    const Bounds& bounds = thing.mesh->bounds;
    program.set("map_corner", on_ground(bounds.low));
    program.set("map_size", on_ground(bounds.high - bounds.low));
    program.set_texture("colour_map", colour_unit, gpu.texture_of(thing.maps->colour));
    program.set_texture("normal_map", normal_unit, gpu.texture_of(thing.maps->normal));
}

} // namespace

bool is_textured(const Thing& thing) {
    return thing.texture != nullptr && !thing.mesh->texture_uvs.empty();
}

bool is_blended(const Thing& thing) {
    return thing.optics && thing.optics->is_blended;
}

bool has_alpha(const Thing& thing) {
    return has_alpha(is_textured(thing) ? thing.texture.get() : nullptr, thing.optics.get());
}

MaterialKey MaterialKey::of(const Scene& scene, const Thing& thing) {
    const Look& look = scene.look;
    const bool has_uvs = !thing.mesh->uvs.empty();
    const bool is_occluded = look.ambient_occlusion && thing.occlusion != nullptr;

    return {.deform = DeformKey::of(scene, thing),
            .maps = look.maps && thing.maps != nullptr,
            .snow = look.snow && look.snowfall.cover > 0 && thing.gathers_snow,
            .gradient = look.height_gradient && thing.has_gradient,
            .wet = has_uvs && look.paint && thing.paint != nullptr,
            .baked = has_uvs && (shows_lightmap(look, thing) || is_occluded),
            .lightmapped = has_uvs && shows_lightmap(look, thing),
            .textured = is_textured(thing),
            .cut_out = has_alpha(thing),
            .glowing = thing.optics && thing.optics->glow != vec3{},
            .material_file = thing.material ? std::string_view(thing.material->file) : ""};
}

ShaderVariant MaterialKey::variant(const Look& look) const {
    ShaderVariant variant{.name = "surface", .fragment_hook = std::string(material_file)};
    if (blended || glowing || deform.influence_sets > 0) {
        variant.name = "model";
    } else if (textured) {
        variant.name = "textured";
    } else if (gradient || wet || baked) {
        variant.name = "setting";
    } else if (deform.is_flexible()) {
        variant.name = "limber";
    }
    variant.add_if(snow, "SNOW");
    variant.add_if(maps, "MAPS");
    variant.add_if(gradient, "GRADIENT");
    variant.add_if(wet, "WET");
    variant.add_if(baked, "BAKED");
    variant.add_if(textured, "TEXTURED");
    variant.add_if(cut_out, "CUT_OUT");
    variant.add_if(blended, "BLENDED");
    variant.add_if(glowing, "GLOWING");
    deform.add_to(variant);
    if (snow) {
        specialise_snow(variant, look.snowfall);
    }
    if (gradient) {
        specialise_gradient(variant, look.gradient);
    }
    if (wet) {
        specialise_wet_paint(variant, look.wet_paint);
    }
    if (baked) {
        specialise_baked_light(variant, look.baked_light);
        variant.specialise("per_open_light", lightmapped ? 1.0f / look.baked_light.sky : vec3{1});
    }
    return variant;
}

void MaterialKey::set_shared(Program& program, const RenderView& view) const {
    if (snow) {
        program.set("snow_cover", view.look->snowfall.cover);
    }
    if (wet) {
        const vec3 toward_eye = glm::normalize(view.camera.eye - view.camera.target);
        program.set("toward_glint", direction_of(on_ground(toward_eye + view.toward_light())));
    }
}

void MaterialKey::set_per_thing(Gpu& gpu, Program& program, const Scene& scene,
                                const Thing& thing) const {
    if (textured) {
        program.set_texture("own_texture", texture_unit, gpu.texture_of(thing.texture));
    }
    if (cut_out || blended) {
        program.set("cutoff", is_blended(thing) ? solid_alpha : thing.texture->cutoff);
    }
    if (glowing) {
        set_glow(gpu, program, *thing.optics);
    }
    if (!material_file.empty()) {
        program.set("seconds", scene.seconds);
        program.set(*thing.material);
    }
    if (maps) {
        set_maps(gpu, program, thing);
    }
    if (wet) {
        program.set_texture("paint_map", paint_unit, gpu.texture_of(thing.paint));
    }
    if (baked) {
        const GLuint map = lightmapped ? gpu.texture_of(thing.lightmap) : occlusion_of(gpu, thing);
        program.set_texture("baked_map", baked_unit, map);
    }
    // Last, so that a uniform which both hooks name moves the surface as it does the hull.
    deform.set(gpu, program, scene, thing);
}

} // namespace benday
