#include "benday/scene/look_file.hpp"

namespace benday {
namespace {

std::vector<LookSetting> switches(Look& look) {
    return {
        {"parts.halftone", &look.halftone},
        {"parts.dither", &look.dither},
        {"parts.posterize", &look.posterize},
        {"parts.outline", &look.outline},
        {"parts.see_through", &look.see_through},
        {"parts.flash", &look.flash},
        {"parts.edge_ink", &look.edge_ink},
        {"parts.painted_sky", &look.painted_sky},
        {"parts.haze", &look.haze},
        {"parts.shadow_tint", &look.shadow_tint},
        {"parts.saturation", &look.saturation},
        {"parts.snow", &look.snow},
        {"parts.rain", &look.rain},
        {"parts.water", &look.water},
        {"parts.rewind", &look.rewind},
        {"parts.portal", &look.portal},
        {"parts.maps", &look.maps},
        {"parts.belly", &look.belly},
        {"parts.sprite_outline", &look.sprite_outline},
        {"parts.paint", &look.paint},
        {"parts.lightmap", &look.lightmap},
        {"parts.ambient_occlusion", &look.ambient_occlusion},
        {"parts.height_gradient", &look.height_gradient},
        {"parts.hit_ripple", &look.hit_ripple},
        {"parts.smear", &look.smear},
        {"parts.tank_glass", &look.tank_glass},
        {"parts.smush", &look.smush},
        {"parts.splash_ripples", &look.splash_ripples},
        {"parts.reflection", &look.reflection},
        {"parts.grass", &look.grass},
        {"parts.foliage", &look.foliage},
        {"parts.indoor_mask", &look.indoor_mask},
        {"parts.billboards", &look.billboards},
        {"parts.limbs", &look.limbs},
    };
}

std::vector<LookSetting> light_and_print(Look& look) {
    return {
        {"ink.colour", &look.ink},
        {"ink.width", &look.ink_width, 0, 12},
        {"light.toward_sun", &look.toward_sun, -1, 1},
        {"light.full_above", &look.full_light_above, -1, 1},
        {"light.shade_below", &look.shade_below, -1, 1},
        {"light.half", &look.half_light, 0, 1},
        {"light.shade", &look.shade, 0, 2},
        {"light.shadow_ceiling", &look.shadow_ceiling, 1, 200},
        {"light.shadow_reach", &look.shadow_reach, 5, 1000},
        {"dots.shade", &look.dot_shade, 0, 2},
        {"dots.cells", &look.dot_cells, 10, 400},
        {"dots.radius", &look.dot_radius, 0, 0.75f},
        {"dots.distance", &look.dot_distance, 0, 200},
        {"print.grain", &look.grain, 0, 0.3f},
        {"print.levels", &look.levels, 2, 256},
        {"print.whiteout", &look.whiteout, 0, 1},
        {"edges.width", &look.edges.width, 0, 8},
        {"edges.colour", &look.edges.colour},
        {"edges.least_step", &look.edges.least_step, 0.001f, 0.5f},
        {"edges.follows_normals", &look.edges.follows_normals},
        {"sky.is_there", &look.sky.is_there},
        {"sky.horizon", &look.sky.horizon},
        {"sky.zenith", &look.sky.zenith},
        {"sky.cloud", &look.sky.cloud},
        {"sky.cloud_cover", &look.sky.cloud_cover, 0, 1},
        {"sky.cloud_softness", &look.sky.cloud_softness, 0, 1},
        {"sky.brush", &look.sky.brush, 0.25f, 2},
        {"sky.drift", &look.sky.drift, -1, 1},
        {"haze.density", &look.air.density, 0, 0.2f},
        {"haze.starts", &look.air.starts, 0, 200},
        {"haze.colour", &look.air.colour},
        {"haze.whole_at", &look.air.whole_at, 0, 1000},
        {"grade.shadow_tint", &look.grade.shadow_tint},
        {"grade.saturation", &look.grade.saturation, 0, 3},
        {"flash.full_within", &look.flashbulb.full_within, 0, 5},
        {"flash.reach", &look.flashbulb.reach, 0.1f, 5},
        {"flash.light", &look.flashbulb.light, 0, 2},
        {"flash.glare", &look.flashbulb.glare, 0, 1},
        {"flash.room", &look.flashbulb.room, 0, 1},
        {"lamp.at", &look.lamp.at, -1000, 1000},
        {"lamp.reach", &look.lamp.reach, 0, 200},
        {"lamp.light", &look.lamp.light, 0, 2},
        {"lamp.glare", &look.lamp.glare, 0, 1},
        {"lamp.elsewhere", &look.lamp.elsewhere, 0, 2},
    };
}

std::vector<LookSetting> effects(Look& look) {
    return {
        {"snow.cover", &look.snowfall.cover, 0, 1},
        {"snow.flakes", &look.snowfall.flakes, 0, 20000},
        {"snow.colour", &look.snowfall.colour},
        {"snow.edge", &look.snowfall.edge},
        {"snow.patch_metres", &look.snowfall.patch_metres, 0.1f, 20},
        {"snow.cleared_below", &look.snowfall.cleared_below, -10, 10},
        {"snow.flake_radius", &look.snowfall.flake_radius, 0, 1},
        {"snow.velocity", &look.snowfall.velocity, -20, 20},
        {"rain.drops", &look.rainfall.drops, 0, 20000},
        {"rain.gloom", &look.rainfall.gloom, 0, 1},
        {"rain.greying", &look.rainfall.greying, 0, 1},
        {"rain.colour", &look.rainfall.colour},
        {"rain.velocity", &look.rainfall.velocity, -50, 50},
        {"rain.streak_metres", &look.rainfall.streak_metres, 0, 5},
        {"rain.ring_radius", &look.rainfall.ring_radius, 0, 3},
        {"rain.ring_height", &look.rainfall.ring_height, -10, 10},
        {"water.deep", &look.waves.deep, 0, 1},
        {"water.clear_metres", &look.waves.clear_metres, 0.05f, 20},
        {"water.distortion", &look.waves.distortion, 0, 0.2f},
        {"water.wave_metres", &look.waves.wave_metres, 0.1f, 20},
        {"water.drift", &look.waves.drift, -5, 5},
        {"water.foam", &look.waves.foam},
        {"water.foam_depth", &look.waves.foam_depth, 0.01f, 3},
        {"water.ripple", &look.waves.ripple, 0, 2},
        {"water.splash_seconds", &look.waves.splash_seconds, 0.1f, 10},
        {"water.splash_reach", &look.waves.splash_reach, 0.1f, 20},
        {"water.mirroring", &look.waves.mirroring, 0, 1},
        {"tank.fog", &look.tank.fog},
        {"tank.clear_metres", &look.tank.clear_metres, 0.1f, 50},
        {"tank.distortion", &look.tank.distortion, 0, 0.1f},
        {"grass.width", &look.blades.width, 0, 1},
        {"grass.wind", &look.blades.wind, -2, 2},
        {"grass.thins_from", &look.blades.thins_from, 0, 200},
        {"grass.gone_at", &look.blades.gone_at, 1, 300},
        {"tape.strength", &look.tape.strength, 0, 1},
        {"tape.wildness", &look.tape.wildness, 0, 1},
        {"tape.wobble", &look.tape.wobble, 0, 3},
        {"paint.first_colour", &look.wet_paint.colours.front()},
        {"paint.second_colour", &look.wet_paint.colours.back()},
        {"paint.blob_metres", &look.wet_paint.blob_metres, 0.1f, 5},
        {"paint.raggedness", &look.wet_paint.raggedness, 0, 1},
        {"paint.sheen", &look.wet_paint.sheen, 0, 1},
        {"baked.sky", &look.baked_light.sky, 0.05f, 2},
        {"baked.half_below", &look.baked_light.half_below, 0, 1},
        {"baked.shade_below", &look.baked_light.shade_below, 0, 1},
        {"baked.tint", &look.baked_light.tint, 0, 1},
        {"gradient.low", &look.gradient.low, -100, 100},
        {"gradient.high", &look.gradient.high, -100, 100},
        {"gradient.at_low", &look.gradient.at_low, 0, 2},
        {"gradient.at_high", &look.gradient.at_high, 0, 2},
    };
}

} // namespace

std::vector<LookSetting> settings_of(Look& look) {
    std::vector<LookSetting> all;
    for (const auto list : {switches, light_and_print, effects}) {
        const std::vector<LookSetting> more = list(look);
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

} // namespace benday
