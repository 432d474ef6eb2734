#include "benday/render/passes/shadow_pass.hpp"

#include "benday/render/passes/shapes.hpp"

namespace benday {
namespace {

bool casts_shadow(const RenderView& view, const Thing& thing) {
    const bool is_baked = thing.is_shadow_baked && view.look->lightmap;
    return thing.surface == Surface::solid && !is_baked && (thing.layers & view.sees) != 0;
}

void draw_casters(Gpu& gpu, const RenderView& view, const ShadowFit& fit, DrawableSpan casters,
                  Target& map) {
    constexpr float least_shading_alpha = 0.5f;
    constexpr float least_texels = 4; // Of a solid's whole surface, of which a quarter shows.
    map.bind();
    // What lies beyond the map reads its rim, which stays empty so that no shadow is drawn out.
    map.clip({.corner = ivec2{1}, .size = fit.texels - 2});
    const auto key_of = [](const Drawable& item) {
        const bool shows_backs = item.thing->mesh->is_two_sided || item.material.cut_out;
        return std::pair(ShapeKey::of(item), shows_backs ? Cull::none : Cull::back);
    };
    for_each_packet(casters, key_of, [&](const auto& key, DrawableSpan packet) {
        const auto& [shape, cull] = key;
        const Program& program = gpu.programs.use(shape.variant(), {.cull = cull, .slope_bias = 1});
        shape.bind(gpu, view, *packet.front()->thing, least_shading_alpha);
        program.set("world_to_clip", fit.world_to_clip);
        Selection selection{.cull = cull};
        if (!view.rehearsal) {
            selection.world_to_clip = fit.world_to_clip;
            selection.least_area = least_texels * fit.texel_metres * fit.texel_metres;
        }
        shape.draw(gpu, packet, selection);
    });
}

} // namespace

ShadowPass::ShadowPass(bool keeps_still) : keeps_still_(keeps_still) {}

ShadowMap ShadowPass::draw(Gpu& gpu, const RenderView& view, const Detail& detail) {
    const int stride = keeps_still_ ? detail.shadow_texels / 8 : 1;
    const ShadowFit fit = fit_shadow_map(view, detail.shadow_texels, stride);
    const Frustum frustum(view.view_projection);
    const Frustum in_map(fit.world_to_clip);
    const vec3 toward_sun = view.toward_light();
    const auto shades_view = [&](const Drawable& item) {
        return view.rehearsal || frustum.touches(with_shadow(item.bounds, toward_sun));
    };

    Drawables casters;
    shadowed_.clear();
    for (const Drawable& item : view.things) {
        if (casts_shadow(view, *item.thing) && (view.rehearsal || in_map.touches(item.bounds))) {
            casters.push_back(&item);
            if (shades_view(item)) {
                shadowed_.push_back(with_shadow(item.bounds, toward_sun));
            }
        }
    }

    if (map_ && map_->format().size != fit.texels) {
        still_world_to_clip_.reset();
    }
    Target& map = keep_target(map_, gpu.device, {fit.texels, Planes::depth});
    if (keeps_still_ && !view.rehearsal) {
        casters = restore_still(gpu, view, fit, casters, map);
    } else {
        still_world_to_clip_.reset();
        map.bind();
        gpu.device.clear_depth();
    }
    casters = those_of(casters, shades_view);
    holds_moving_ = !casters.empty();
    draw_casters(gpu, view, fit, casters, map);

    const mat4 clip_to_texture = Placement{.at = vec3{0.5f}, .scale = vec3{0.5f}}.matrix();
    const bool is_close = !view.look->shadows_look_ahead && view.camera_scale() < 1;
    return {.texture = &map.depth(),
            .from_world = clip_to_texture * fit.world_to_clip,
            .texel_metres = fit.texel_metres,
            .disc = fit.disc,
            .filters_solids = detail.filters_all_shadows || is_close,
            .shadowed = shadowed_};
}

Drawables ShadowPass::restore_still(Gpu& gpu, const RenderView& view, const ShadowFit& fit,
                                    DrawableSpan casters, Target& map) {
    const bool has_moved = still_world_to_clip_ != fit.world_to_clip;
    still_world_to_clip_.reset();
    Target& still_map = keep_target(still_map_, gpu.device, map.format());
    StillCasters::Split split = still_.split(casters, has_moved);
    if (split.redrawn) {
        still_map.bind();
        gpu.device.clear_depth();
        draw_casters(gpu, view, fit, *split.redrawn, still_map);
    }
    if (split.redrawn || holds_moving_) {
        still_map.copy_to(map, {.size = fit.texels}, Planes::depth);
    }
    still_world_to_clip_ = fit.world_to_clip;
    return std::move(split.moving);
}

} // namespace benday
