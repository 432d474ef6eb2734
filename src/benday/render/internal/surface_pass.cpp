#include "benday/render/internal/coating.hpp"
#include "benday/render/internal/lighting.hpp"
#include "benday/render/internal/passes.hpp"

#include <algorithm>
#include <set>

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

/// Those that the batch has, in an order that does not depend on the camera.
std::set<Coating> coatings_in(const Shot& shot, Batch batch) {
    std::set<Coating> coatings;
    for (const Shot::Seen& seen : shot.seen) {
        if (batch_of(*shot.look, *seen.thing) == batch) {
            coatings.insert(Coating::of(*shot.scene, *seen.thing));
        }
    }
    return coatings;
}

Program& use_surface_program(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows,
                             Batch batch, Coating coating) {
    ShaderVariant variant = coating.variant();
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

void draw_batch(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows, Batch batch) {
    for (const Coating coating : coatings_in(shot, batch)) {
        Program& program = use_surface_program(gpu, shot, shadows, batch, coating);
        for (const Shot::Seen& seen : shot.seen) {
            const Thing& thing = *seen.thing;
            if (batch_of(*shot.look, thing) != batch ||
                Coating::of(*shot.scene, thing) != coating) {
                continue;
            }
            coating.set_own(gpu, program, *shot.scene, thing);
            program.set("dot_origin", dot_origin(shot, thing));
            draw_lit_thing(gpu, shot, program, thing);
        }
    }
}

} // namespace

void draw_solids(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows) {
    apply({.stencil = Stencil::mark, .cover = Cover::scenery});
    draw_batch(gpu, shot, shadows, Batch::scenery);
    apply({.stencil = Stencil::mark, .cover = Cover::nothing});
    draw_batch(gpu, shot, shadows, Batch::figures);
}

void draw_ground(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows) {
    apply(level_state(shot));
    draw_batch(gpu, shot, shadows, Batch::ground);
}

} // namespace benday
