#include "benday/render/internal/coating.hpp"
#include "benday/render/internal/lighting.hpp"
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

/// What sets the things apart that one program draws.
struct Kind {
    bool is_background = false; ///< Baked and unpainted. All else stands in front of it, as a rule.
    Coating coating;
    bool is_clear_of_shadows = false; ///< So it is away from what moves, and behind it as a rule.

    auto operator<=>(const Kind&) const = default;
};

/// Each kind's things stay in the shot's order, and the kinds' own does not depend on the camera.
using Sorted = std::map<Kind, std::vector<const Thing*>>;

Sorted things_in(const Shot& shot, const std::optional<ShadowMap>& shadows, Batch batch) {
    Sorted sorted;
    for (const Shot::Seen& seen : shot.seen) {
        if (batch_of(*shot.look, *seen.thing) == batch) {
            const Coating coating = Coating::of(*shot.scene, *seen.thing);
            const Kind kind{.is_background = coating.baked && !coating.wet,
                            .coating = coating,
                            .is_clear_of_shadows = !shadows || !shadows->may_fall_on(seen.bounds)};
            sorted[kind].push_back(seen.thing);
        }
    }
    return sorted;
}

Program& use_surface_program(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows,
                             Batch batch, Coating coating) {
    ShaderVariant variant = coating.variant(*shot.look);
    // A snapshot's camera stands still and low, where dots projected onto the floor would smear.
    variant.add_if(batch == Batch::ground && !shot.look->flash && !shot.is_dusk(), "GROUND");
    Program& program = use_lit_program(gpu, shot, variant, shadows, batch == Batch::ground);
    coating.set_shared(program, shot);
    return program;
}

/// The pixel, counted from the target's bottom left, to which a thing's dots are pinned. Dots are
/// laid out on the screen, so they stay round, yet they travel with the thing.
vec2 dot_origin(const Shot& shot, const Thing& thing) {
    const Bounds& bounds = thing.mesh->bounds;
    const vec3 middle = transform_point(thing.transform, (bounds.low + bounds.high) / 2.0f);
    const glm::vec4 clip = shot.view_projection * glm::vec4{middle, 1};
    return glm::round(vec2{clip} / std::max(clip.w, shot.camera.nearest) * shot.area.size / 2.0f);
}

void draw_coated(Gpu& gpu, const Shot& shot, Program& program, const Coating& coating,
                 const Thing& thing) {
    coating.set_own(gpu, program, *shot.scene, thing);
    program.set("dot_origin", dot_origin(shot, thing));
    draw_lit_thing(gpu, shot, program, thing);
}

void draw_batch(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows, Batch batch) {
    for (const auto& [kind, things] : things_in(shot, shadows, batch)) {
        const Coating coating = kind.coating;
        Program& program = use_surface_program(
            gpu, shot, kind.is_clear_of_shadows ? std::nullopt : shadows, batch, coating);
        for (const Thing* thing : things) {
            draw_coated(gpu, shot, program, coating, *thing);
        }
    }
}

} // namespace

void draw_solids(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows) {
    apply({.stencil = surface_stencil(shot), .cover = Cover::nothing});
    draw_batch(gpu, shot, shadows, Batch::figures);
    apply({.stencil = surface_stencil(shot), .cover = Cover::scenery});
    draw_batch(gpu, shot, shadows, Batch::scenery);
}

void draw_ground(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows) {
    apply(level_state(shot));
    draw_batch(gpu, shot, shadows, Batch::ground);
}

void draw_blended(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows) {
    apply({.depth = Depth::test, .blend = Blend::premultiplied});
    for (const Shot::Seen& seen : std::views::reverse(shot.seen)) {
        const Batch batch = batch_of(*shot.look, *seen.thing);
        if (is_blended(*seen.thing) && batch != Batch::see_through) {
            Coating coating = Coating::of(*shot.scene, *seen.thing);
            coating.cut_out = false;
            coating.blended = true;
            Program& program = use_surface_program(gpu, shot, shadows, batch, coating);
            draw_coated(gpu, shot, program, coating, *seen.thing);
        }
    }
}

} // namespace benday
