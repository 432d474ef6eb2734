#include "benday/render/internal/material_key.hpp"

#include "benday/assets/internal/white_image.hpp"
#include "benday/render/internal/gpu.hpp"

#include <glm/gtc/matrix_inverse.hpp>

namespace benday {
namespace {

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

void bind_glow(Gpu& gpu, const Optics& optics) {
    static const auto even = std::make_shared<const Texture>(Texture{white_image()});
    gpu.device.program().set("glow_colour", optics.glow);
    gpu.textures.bind("glow_map", optics.glow_texture ? optics.glow_texture : even);
}

Sampling occlusion_sampling(const Thing& thing) {
    if (!thing.optics) {
        return smooth_sampling;
    }
    const bool is_smooth = thing.optics->is_occlusion_smooth;
    return {.is_smooth = is_smooth,
            .minify = is_smooth ? Minify::linear : Minify::nearest,
            .wrap = thing.optics->occlusion_wrap};
}

void bind_maps(Gpu& gpu, const Thing& thing) {
    const Bounds& bounds = thing.mesh->bounds;
    const Program& program = gpu.device.program();
    program.set("map_corner", on_ground(bounds.low));
    program.set("map_size", on_ground(bounds.high - bounds.low));
    program.set("map_axes", glm::inverseTranspose(glm::mat3{thing.transform}));
    gpu.textures.bind("colour_map", thing.maps->colour);
    gpu.textures.bind("normal_map", thing.maps->normal);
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
            .character = thing.has_rim || !thing.has_dots,
            .material_file = thing.material ? std::string_view(thing.material->file) : ""};
}

void MaterialKey::add_to(ShaderVariant& variant, const Look& look) const {
    variant.fragment_hook = material_file;
    variant.add_if(snow, "SNOW");
    variant.add_if(maps, "MAPS");
    variant.add_if(gradient, "GRADIENT");
    variant.add_if(wet, "WET");
    variant.add_if(baked, "BAKED");
    variant.add_if(textured, "TEXTURED");
    variant.add_if(cut_out, "CUT_OUT");
    variant.add_if(blended, "BLENDED");
    variant.add_if(glowing, "GLOWING");
    variant.add_if(character, "CHARACTER");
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
    if (character) {
        variant.specialise("rim_colour", look.rim_light ? look.rim.colour : Colour{});
        variant.specialise("rim_width", look.rim.width);
    }
}

void MaterialKey::bind(Gpu& gpu, const Scene& scene, const Thing& first) const {
    const Program& program = gpu.device.program();
    if (textured) {
        gpu.textures.bind("own_texture", first.texture);
    }
    if (cut_out || blended) {
        program.set("cutoff", is_blended(first) ? solid_alpha : first.texture->cutoff);
    }
    if (glowing) {
        bind_glow(gpu, *first.optics);
    }
    if (!material_file.empty()) {
        program.set("seconds", scene.seconds);
        program.set(*first.material);
    }
    if (maps) {
        bind_maps(gpu, first);
    }
    if (snow) {
        program.set("snow_cover", scene.look.snowfall.cover);
    }
    if (wet) {
        gpu.textures.bind("paint_map", first.paint);
    }
    if (lightmapped) {
        gpu.textures.bind("baked_map", first.lightmap);
    } else if (baked) {
        gpu.textures.bind("baked_map", first.occlusion, occlusion_sampling(first));
    }
    // Last, so that a uniform which both hooks name moves the surface as it does the hull.
    deform.bind(gpu, scene, first);
}

} // namespace benday
