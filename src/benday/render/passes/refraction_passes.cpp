// The passes that refract a copy of what has been drawn: water and glass.

#include "benday/render/passes/lighting.hpp"
#include "benday/render/passes/passes.hpp"
#include "benday/render/passes/scene_copy.hpp"

#include <algorithm>

namespace benday {
namespace {

/// The newest, if there are more than the shader has room for.
void set_splashes(const Program& program, const RenderView& view, std::span<const Splash> all) {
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

void draw_water(Gpu& gpu, const RenderView& view, Target& target, const GpuTexture* reflections) {
    const Drawables items = things_in(view, Role::water);
    if (items.empty()) {
        return;
    }
    const Scene& scene = *view.scene;
    const Water& water = view.look->waves;
    const float distortion = water.distortion * view.area.size.y;
    const SceneCopy scene_copy(view, target, items, distortion + 1);
    const bool is_splashed = view.look->splash_ripples && !scene.splashes.empty();

    ShaderVariant variant{.name = "water"};
    variant.add_if(water.ripple > 0, "RIPPLED");
    variant.add_if(is_splashed, "SPLASHED");
    variant.add_if(reflections != nullptr, "REFLECTS");
    specialise_water(variant, water);
    const Program& program =
        use_lit(gpu, view, variant, level_state(view), {.fades = view.vanishing().x > 0}, true);
    scene_copy.bind(gpu.device);
    gpu.table.bind(gpu.device);
    program.set("distortion", distortion);
    program.set("drifted", water.drift * scene.seconds);
    if (is_splashed) {
        set_splashes(program, view, scene.splashes);
    }
    if (reflections && scene.probe) {
        gpu.device.bind("surroundings", *reflections, smooth_sampling);
        program.set("probe", glm::vec4{scene.probe->at, scene.probe->reach});
    }
    Selection selection = view.selection(MeshPart::surface, Cull::back);
    selection.is_last_first = true;
    gpu.batcher.draw(items, selection);
}

void draw_glass(Gpu& gpu, const RenderView& view, Target& target) {
    const Drawables items = things_in(view, Role::glass);
    if (!view.look->tank_glass || items.empty()) {
        return;
    }
    const Tank& tank = view.look->tank;
    const float distortion = tank.distortion * view.area.size.y;
    const SceneCopy scene_copy(view, target, items, distortion + 1);

    ShaderVariant variant{.name = "glass"};
    variant.specialise("clear_metres", tank.clear_metres);
    const Program& program = use_in_air(gpu, view, variant, {}, false);
    scene_copy.bind(gpu.device);
    gpu.table.bind(gpu.device);
    program.set("fog_colour", tank.fog);
    program.set("distortion", distortion);
    gpu.batcher.draw(items, view.selection(MeshPart::surface, Cull::back));
}

} // namespace benday
