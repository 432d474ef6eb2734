#include "benday/render/internal/lighting.hpp"
#include "benday/render/internal/material_key.hpp"
#include "benday/render/internal/passes.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace benday {
namespace {

/// Things that are drawn with the same fixed state.
enum class Batch { scenery, figures, ground, see_through };

Batch batch_of(const Look& look, const Thing& thing) {
    switch (thing.surface) {
    case Surface::solid:
        return thing.silhouette.alpha == 0 ? Batch::scenery : Batch::figures;
    case Surface::glowing:
        return Batch::figures;
    case Surface::water:
        return look.water ? Batch::see_through : Batch::ground;
    case Surface::glass:
        return Batch::see_through;
    case Surface::ground:
    case Surface::backdrop:
        break;
    }
    return Batch::ground;
}

/// Things with equal keys are drawn together, by one program.
struct SortKey {
    bool is_background = false; ///< Baked and unpainted. All else stands in front of it, as a rule.
    MaterialKey material;
    bool is_clear_of_shadows = false; ///< So it is away from what moves, and behind it as a rule.

    auto operator<=>(const SortKey&) const = default;
};

/// Each key's things stay in the view's order. The order of keys does not depend on the camera.
using Sorted = std::map<SortKey, std::vector<const Thing*>>;

Sorted things_in(const RenderView& view, const std::optional<ShadowMap>& shadows, Batch batch) {
    Sorted sorted;
    for (const RenderView::Visible& item : view.visible) {
        if (batch_of(*view.look, *item.thing) == batch) {
            const MaterialKey material = MaterialKey::of(*view.scene, *item.thing);
            const SortKey key{.is_background = material.baked && !material.wet,
                              .material = material,
                              .is_clear_of_shadows =
                                  !shadows || !shadows->may_fall_on(item.bounds)};
            sorted[key].push_back(item.thing);
        }
    }
    return sorted;
}

Program& use_surface_program(Gpu& gpu, const RenderView& view,
                             const std::optional<ShadowMap>& shadows, Batch batch,
                             MaterialKey material) {
    ShaderVariant variant = material.variant(*view.look);
    // A flash photo's camera stands still and low, where dots projected onto the floor would smear.
    variant.add_if(batch == Batch::ground && !view.look->flash && !view.is_dusk(), "GROUND");
    Program& program = use_lit_program(gpu, view, variant, shadows, batch == Batch::ground);
    material.set_shared(program, view);
    return program;
}

/// The pixel, counted from the target's bottom left, to which a thing's dots are pinned. Dots are
/// laid out on the screen, so they stay round, yet they travel with the thing.
vec2 dot_origin(const RenderView& view, const Thing& thing) {
    const Bounds& bounds = thing.mesh->bounds;
    const vec3 middle = transform_point(thing.transform, (bounds.low + bounds.high) / 2.0f);
    const glm::vec4 clip = view.view_projection * glm::vec4{middle, 1};
    return glm::round(vec2{clip} / std::max(clip.w, view.camera.nearest) * view.area.size / 2.0f);
}

void draw_with_material(Gpu& gpu, const RenderView& view, Program& program,
                        const MaterialKey& material, const Thing& thing) {
    material.set_per_thing(gpu, program, *view.scene, thing);
    program.set("dot_origin", dot_origin(view, thing));
    draw_lit_thing(gpu, view, program, thing);
}

void draw_batch(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows,
                Batch batch) {
    for (const auto& [key, things] : things_in(view, shadows, batch)) {
        const MaterialKey material = key.material;
        Program& program = use_surface_program(
            gpu, view, key.is_clear_of_shadows ? std::nullopt : shadows, batch, material);
        for (const Thing* thing : things) {
            draw_with_material(gpu, view, program, material, *thing);
        }
    }
}

} // namespace

void draw_solids(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows) {
    apply({.stencil = surface_stencil(view), .tag = StencilTag::nothing});
    draw_batch(gpu, view, shadows, Batch::figures);
    apply({.stencil = surface_stencil(view), .tag = StencilTag::scenery});
    draw_batch(gpu, view, shadows, Batch::scenery);
}

void draw_ground(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows) {
    apply(level_state(view));
    draw_batch(gpu, view, shadows, Batch::ground);
}

void draw_blended(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows) {
    apply({.depth = Depth::test, .blend = Blend::premultiplied});
    for (const RenderView::Visible& item : std::views::reverse(view.visible)) {
        const Batch batch = batch_of(*view.look, *item.thing);
        if (is_blended(*item.thing) && batch != Batch::see_through) {
            MaterialKey material = MaterialKey::of(*view.scene, *item.thing);
            material.cut_out = false;
            material.blended = true;
            Program& program = use_surface_program(gpu, view, shadows, batch, material);
            draw_with_material(gpu, view, program, material, *item.thing);
        }
    }
}

} // namespace benday
