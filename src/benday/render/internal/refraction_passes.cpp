// The passes that refract a copy of what has been drawn: water and glass.

#include "benday/render/internal/lighting.hpp"
#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/scene_copy.hpp"

#include <algorithm>

namespace benday {
namespace {

/// The newest, if there are more than the shader has room for.
void set_splashes(Program& program, const RenderView& view, std::span<const Splash> all) {
    constexpr std::size_t most = 8;
    const Water& water = view.look->waves;
    std::vector<glm::vec4> splashes;
    for (const Splash& splash : all.last(std::min(all.size(), most))) {
        splashes.emplace_back(splash.at, splash.seconds_left / water.splash_seconds);
    }
    program.set("splashes", splashes);
    program.set("splash_count", static_cast<float>(splashes.size()));
}

void specialise_water(ShaderVariant& variant, const Water& water) {
    variant.specialise("deep", water.deep);
    variant.specialise("clear_metres", water.clear_metres);
    variant.specialise("wave_metres", water.wave_metres);
    variant.specialise("foam_colour", water.foam);
    variant.specialise("foam_depth", water.foam_depth);
    variant.specialise("ripple", water.ripple);
    variant.specialise("splash_reach", water.splash_reach);
    variant.specialise("mirroring", water.mirroring);
}

} // namespace

void draw_water(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows,
                Target& target, std::optional<GLuint> reflections) {
    const Look& look = *view.look;
    if (!look.water || !shows_any(view, Surface::water)) {
        return;
    }
    const Water& water = look.waves;
    const float distortion = water.distortion * view.area.size.y;
    const SceneCopy scene_copy(view, target, Surface::water, distortion + 1);
    const bool is_splashed = look.splash_ripples && !view.scene->splashes.empty();

    ShaderVariant variant{.name = "water"};
    variant.add_if(water.ripple > 0, "RIPPLED");
    variant.add_if(is_splashed, "SPLASHED");
    variant.add_if(reflections.has_value(), "REFLECTS");
    specialise_water(variant, water);
    Program& program = use_lit_program(gpu, view, variant, shadows, true);
    scene_copy.set(program);
    program.set("distortion", distortion);
    program.set("drifted", water.drift * view.seconds);
    program.set("seconds", view.seconds);
    if (is_splashed) {
        set_splashes(program, view, view.scene->splashes);
    }
    if (reflections && view.scene->probe) {
        program.set_texture("surroundings", 3, *reflections, GL_TEXTURE_CUBE_MAP);
        program.set("probe", glm::vec4{view.scene->probe->at, view.scene->probe->reach});
        program.set("eye", view.camera.eye);
    }

    apply(level_state(view));
    for (const RenderView::Visible& item : view.visible) {
        if (item.thing->surface == Surface::water) {
            draw_lit_thing(gpu, view, program, *item.thing);
        }
    }
}

void draw_glass(Gpu& gpu, const RenderView& view, Target& target) {
    if (!view.look->tank_glass || !shows_any(view, Surface::glass)) {
        return;
    }
    const Tank& tank = view.look->tank;
    const float distortion = tank.distortion * view.area.size.y;
    const SceneCopy scene_copy(view, target, Surface::glass, distortion + 1);

    ShaderVariant variant{.name = "glass"};
    variant.specialise("fog_colour", tank.fog);
    variant.specialise("clear_metres", tank.clear_metres);
    Program& program = gpu.use(variant);
    scene_copy.set(program);
    program.set("view_projection", view.view_projection);
    program.set("eye", view.camera.eye);
    program.set("distortion", distortion);
    program.set("seconds", view.seconds);
    apply({.stencil = Stencil::mark, .tag = StencilTag::nothing});
    for (const RenderView::Visible& item : view.visible) {
        if (item.thing->surface == Surface::glass) {
            program.set("model", item.thing->transform);
            gpu.draw_surface(item.thing->mesh, item.thing->transform);
        }
    }
}

} // namespace benday
