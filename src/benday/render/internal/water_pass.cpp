#include "benday/render/internal/beneath.hpp"
#include "benday/render/internal/lighting.hpp"
#include "benday/render/internal/passes.hpp"

#include <algorithm>

namespace benday {
namespace {

/// The newest, if there are more than the shader has room for.
void set_splashes(Program& program, const Shot& shot, std::span<const Splash> all) {
    constexpr std::size_t most = 8;
    const Water& water = shot.look->waves;
    std::vector<glm::vec4> splashes;
    for (const Splash& splash : all.last(std::min(all.size(), most))) {
        splashes.emplace_back(splash.at, splash.seconds_left / water.splash_seconds);
    }
    program.set("splashes", splashes);
    program.set("splash_count", static_cast<float>(splashes.size()));
}

void fix_water(ShaderVariant& variant, const Water& water) {
    variant.fix("deep", water.deep);
    variant.fix("clear_metres", water.clear_metres);
    variant.fix("wave_metres", water.wave_metres);
    variant.fix("foam_colour", water.foam);
    variant.fix("foam_depth", water.foam_depth);
    variant.fix("ripple", water.ripple);
    variant.fix("splash_reach", water.splash_reach);
    variant.fix("mirroring", water.mirroring);
}

} // namespace

void draw_water(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows, Target& target,
                std::optional<GLuint> reflections) {
    const Look& look = *shot.look;
    if (!look.water || !shows_any(shot, Surface::water)) {
        return;
    }
    const Water& water = look.waves;
    const float distortion = water.distortion * shot.area.size.y;
    const Beneath beneath(shot, target, Surface::water, distortion + 1);
    const bool is_splashed = look.splash_ripples && !shot.scene->splashes.empty();

    ShaderVariant variant{.name = "water"};
    variant.add_if(water.ripple > 0, "RIPPLED");
    variant.add_if(is_splashed, "SPLASHED");
    variant.add_if(reflections.has_value(), "REFLECTS");
    fix_water(variant, water);
    Program& program = use_lit_program(gpu, shot, variant, shadows, true);
    beneath.set(program);
    program.set("distortion", distortion);
    program.set("drifted", water.drift * shot.seconds);
    program.set("seconds", shot.seconds);
    if (is_splashed) {
        set_splashes(program, shot, shot.scene->splashes);
    }
    if (reflections && shot.scene->probe) {
        program.set_texture("surroundings", 3, *reflections, GL_TEXTURE_CUBE_MAP);
        program.set("probe", glm::vec4{shot.scene->probe->at, shot.scene->probe->reach});
        program.set("eye", shot.camera.eye);
    }

    apply(level_state(shot));
    for (const Shot::Seen& seen : shot.seen) {
        if (seen.thing->surface == Surface::water) {
            draw_lit_thing(gpu, shot, program, *seen.thing);
        }
    }
}

} // namespace benday
