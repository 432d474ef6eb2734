#include "benday/render/internal/lighting.hpp"
#include "benday/render/internal/passes.hpp"

#include <algorithm>

namespace benday {
namespace {

/// Things that are drawn with the same fixed state.
enum class Batch { scenery, figures, ground, water };

Batch batch_of(const Look& look, const Thing& thing) {
    switch (thing.surface) {
    case Surface::solid:
        return thing.silhouette.alpha == 0 ? Batch::scenery : Batch::figures;
    case Surface::glowing:
        return Batch::figures;
    case Surface::water:
        return look.water ? Batch::water : Batch::ground;
    case Surface::ground:
        break;
    }
    return Batch::ground;
}

/// What a thing needs of the shader besides light.
struct Coating {
    bool snow = false;
    bool maps = false;

    bool operator==(const Coating&) const = default;
};

Coating coating_of(const Look& look, const Thing& thing) {
    return {.snow = look.snow && look.snowfall.cover > 0 && thing.gathers_snow,
            .maps = look.maps && thing.maps != nullptr};
}

Program& use_surface_program(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows,
                             Batch batch, Coating coating) {
    ShaderVariant variant{.name = "surface"};
    const auto add_if = [&](bool wanted, const char* keyword) {
        if (wanted) {
            variant.keywords.emplace_back(keyword);
        }
    };
    // A snapshot's camera stands still and low, where dots projected onto the floor would smear.
    add_if(batch == Batch::ground && !shot.look->flash, "GROUND");
    add_if(coating.snow, "SNOW");
    add_if(coating.maps, "MAPS");
    Program& program = use_lit_program(gpu, shot, variant, shadows, batch == Batch::ground);
    if (coating.snow) {
        const Snow& snow = shot.look->snowfall;
        program.set("snow_cover", snow.cover);
        program.set("snow_colour", snow.colour);
        program.set("snow_edge", snow.edge);
        program.set("snow_patch_metres", snow.patch_metres);
        program.set("snow_cleared_below", snow.cleared_below);
    }
    return program;
}

void set_maps(Gpu& gpu, Program& program, const Thing& thing) {
    const Bounds& bounds = thing.mesh->bounds;
    program.set("map_corner", on_ground(bounds.low));
    program.set("map_size", on_ground(bounds.high - bounds.low));
    program.set_texture("colour_map", 1, gpu.texture_of(thing.maps->colour));
    program.set_texture("normal_map", 2, gpu.texture_of(thing.maps->normal));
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
    for (const Coating coating :
         {Coating{}, Coating{.snow = true}, Coating{.maps = true}, Coating{true, true}}) {
        Program* program = nullptr;
        for (const Shot::Seen& seen : shot.seen) {
            const Thing& thing = *seen.thing;
            if (batch_of(*shot.look, thing) != batch || coating_of(*shot.look, thing) != coating) {
                continue;
            }
            if (program == nullptr) {
                program = &use_surface_program(gpu, shot, shadows, batch, coating);
            }
            if (coating.maps) {
                set_maps(gpu, *program, thing);
            }
            program->set("dot_origin", dot_origin(shot, thing));
            draw_lit_thing(gpu, shot, *program, thing);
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
